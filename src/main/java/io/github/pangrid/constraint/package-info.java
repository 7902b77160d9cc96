/** A few primitives over digits, and their evaluation. */
package io.github.pangrid.constraint;
