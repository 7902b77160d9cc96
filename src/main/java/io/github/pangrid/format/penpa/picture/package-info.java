/** The background picture, which holds the drawing that Penpa+ has no element for. */
package io.github.pangrid.format.penpa.picture;
