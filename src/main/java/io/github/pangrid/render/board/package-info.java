/** Turns a puzzle's board into ink, measured in cells: clues, solution, fog and patterns. */
package io.github.pangrid.render.board;
