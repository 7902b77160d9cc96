/** The catalogue: one entry for each kind of clue, by family. */
package io.github.pangrid.clue;
