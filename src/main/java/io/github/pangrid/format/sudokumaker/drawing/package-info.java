/** How Sudoku Maker draws, and whether that shows what a setter drew. */
package io.github.pangrid.format.sudokumaker.drawing;
