/** The table that lists a book's puzzles. */
package io.github.pangrid.book;
