/** Finds a typeface for each letter, and measures lines of text. */
package io.github.pangrid.render.text;
