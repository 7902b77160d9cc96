/** The table of pencil-puzzle genres, and the looks of their clues. */
package io.github.pangrid.genre;
