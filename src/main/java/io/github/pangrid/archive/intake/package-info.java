/** Puzzles as people have them: in lists, spreadsheets, folders and web pages. */
package io.github.pangrid.archive.intake;
