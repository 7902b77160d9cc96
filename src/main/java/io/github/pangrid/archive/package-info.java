/** Puzzle files on disk. */
package io.github.pangrid.archive;
