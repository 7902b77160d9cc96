/** Finding an archive's puzzles: by the words that users have for them, in order, and in pairs. */
package io.github.pangrid.archive.search;
