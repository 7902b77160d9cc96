/** Sudoku Maker. {@code ConstraintType} is the table that its reader and its writer share. */
package io.github.pangrid.format.sudokumaker;
