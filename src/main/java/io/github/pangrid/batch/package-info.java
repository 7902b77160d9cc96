/** Many puzzles at once: found in lists, folders and web pages, and reported as JSON rows. */
package io.github.pangrid.batch;
