/** The groups of options that several commands share, each with what it makes. */
package io.github.pangrid.cli.options;
