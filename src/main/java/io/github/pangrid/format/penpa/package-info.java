/**
 * Penpa+ links, which hold drawing on the numbered points of a lattice.
 *
 * <p>Each part uses only those before it: {@code board}, {@code layer}, {@code answer}, {@code
 * wire}, and then {@code read} and {@code write}, which do not know each other. The readers take
 * what they understand out of a link's layers, and what is left becomes marks. Each writer is the
 * reverse of the reader with its name.
 */
package io.github.pangrid.format.penpa;
