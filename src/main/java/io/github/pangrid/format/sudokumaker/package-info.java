/** Sudoku Maker, which is read and not written. */
package io.github.pangrid.format.sudokumaker;
