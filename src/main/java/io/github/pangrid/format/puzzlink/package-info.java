/** puzz.link and its forks. A body is a few streams of characters, which the genre table names. */
package io.github.pangrid.format.puzzlink;
