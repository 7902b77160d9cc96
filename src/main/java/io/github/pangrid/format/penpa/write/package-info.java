/** From clues, marks and solutions to the app's objects. */
package io.github.pangrid.format.penpa.write;
