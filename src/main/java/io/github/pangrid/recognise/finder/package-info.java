/** Finds the drawn things on a board, and the clues that they look like. */
package io.github.pangrid.recognise.finder;
