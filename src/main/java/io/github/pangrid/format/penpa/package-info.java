/**
 * Penpa+ links, which hold drawing on the numbered points of a lattice.
 *
 * <p>{@code PenpaText} turns a payload into a {@code PenpaFile} and back. The readers take what
 * they understand out of its {@code ObjectLayer}s, and what is left becomes marks. Each writer is
 * the reverse of the reader with its name.
 */
package io.github.pangrid.format.penpa;
