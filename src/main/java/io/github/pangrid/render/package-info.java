/** Lays a puzzle out once, as a page of plain ink, which a thin back end then paints. */
package io.github.pangrid.render;
