/** A page of plain ink, and a painter of it for each of SVG, PNG and PDF. */
package io.github.pangrid.render.paint;
