/** The command line. Only this package prints. */
package io.github.pangrid.cli;
