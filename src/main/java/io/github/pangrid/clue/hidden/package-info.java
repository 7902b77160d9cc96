/** The entries of rules under which a solver finds more than digits. */
package io.github.pangrid.clue.hidden;
