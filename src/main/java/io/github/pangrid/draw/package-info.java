/** Looks, symbols, and the pieces that clues are drawn from. */
package io.github.pangrid.draw;
