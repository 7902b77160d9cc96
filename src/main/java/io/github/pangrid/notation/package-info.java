/** Clues as marks: loops over the catalogue that every writer and picture uses. */
package io.github.pangrid.notation;
