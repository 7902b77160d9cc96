/** A folder of puzzle files that outlives the tools, and how files are named and written. */
package io.github.pangrid.archive;
