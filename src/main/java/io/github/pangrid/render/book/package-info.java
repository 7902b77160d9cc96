/** The parts of a book: its title page, lists, puzzles and solutions. */
package io.github.pangrid.render.book;
