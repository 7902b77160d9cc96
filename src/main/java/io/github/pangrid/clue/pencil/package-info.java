/** The entries of pencil puzzles: a genre's rules, and its clues. */
package io.github.pangrid.clue.pencil;
