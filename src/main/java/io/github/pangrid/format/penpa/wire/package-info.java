/** A link's payload, to and from a {@code PenpaFile}. */
package io.github.pangrid.format.penpa.wire;
