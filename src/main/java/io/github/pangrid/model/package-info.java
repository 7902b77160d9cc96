/**
 * A puzzle as immutable values. Lengths are in cells, x grows to the right, y downwards, and angles
 * are degrees clockwise.
 *
 * <p>Later releases will add kinds of clue and figure, enum constants and record components. Use
 * builders and accessors, and give every switch a default.
 */
package io.github.pangrid.model;
