/** SudokuPad links, which hold mostly drawing. */
package io.github.pangrid.format.sudokupad;
