/** The commands. Only this package and those in it print. */
package io.github.pangrid.cli;
