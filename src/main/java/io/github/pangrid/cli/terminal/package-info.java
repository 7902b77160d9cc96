/** The streams of the process, and how results, progress and losses look on them. */
package io.github.pangrid.cli.terminal;
