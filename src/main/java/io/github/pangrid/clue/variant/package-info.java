/** The entries of the variants: general kinds of clue, each with a form and parameters. */
package io.github.pangrid.clue.variant;
