/** The objects that the app puts on a board's points, and what each looks like. */
package io.github.pangrid.format.penpa.layer;
