/** Boxes, outlines and paths, and the room that text takes. */
package io.github.pangrid.geometry;
