/** The answer check: what the app compares, and the text that it makes of an answer. */
package io.github.pangrid.format.penpa.answer;
