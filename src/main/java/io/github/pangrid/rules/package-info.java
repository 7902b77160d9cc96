/** Judges a solution, moves its tiles and makes its code. */
package io.github.pangrid.rules;
