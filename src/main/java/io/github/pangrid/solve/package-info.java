/** Encodes the catalogue's constraints for a SAT solver, and searches for solutions. */
package io.github.pangrid.solve;
