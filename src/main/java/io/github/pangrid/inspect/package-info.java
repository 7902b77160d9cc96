/** Summaries of a puzzle, and the differences between two. */
package io.github.pangrid.inspect;
