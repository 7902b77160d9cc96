/** f-puzzles links, which hold mostly meaning, with the keys that its user scripts add. */
package io.github.pangrid.format.fpuzzles;
