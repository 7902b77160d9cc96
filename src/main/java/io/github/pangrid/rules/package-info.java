/** Whether digits satisfy what a puzzle means. */
package io.github.pangrid.rules;
