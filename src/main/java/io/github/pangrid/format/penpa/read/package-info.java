/** From the app's objects to clues, marks and solutions. */
package io.github.pangrid.format.penpa.read;
