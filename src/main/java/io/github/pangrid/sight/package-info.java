/** Finds shapes in a drawing, and statements in rules text. */
package io.github.pangrid.sight;
