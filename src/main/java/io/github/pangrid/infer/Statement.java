package io.github.pangrid.infer;

import org.jspecify.annotations.Nullable;

/**
 * One thing that the rules say.
 *
 * @param subject null if it is said of the board
 * @param saying its name in {@code sayings.txt}
 */
record Statement(@Nullable Subject subject, String saying, Gist gist) {}
