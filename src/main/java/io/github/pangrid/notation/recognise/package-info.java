/** Finds what a drawing means: the reverse of depiction. */
@NullMarked
package io.github.pangrid.notation.recognise;

import org.jspecify.annotations.NullMarked;
