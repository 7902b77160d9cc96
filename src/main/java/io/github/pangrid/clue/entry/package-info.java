/** What an entry of the catalogue must say, and what it is told. */
package io.github.pangrid.clue.entry;
