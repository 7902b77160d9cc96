/** Recovers the meaning of a drawing and its rules text. */
package io.github.pangrid.recognise;
