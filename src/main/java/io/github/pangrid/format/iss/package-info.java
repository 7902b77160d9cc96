/**
 * Links to the Interactive Sudoku Solver. Each clue is written from its own fields and never from
 * pangrid's constraints, so that ISS can judge those.
 */
package io.github.pangrid.format.iss;
