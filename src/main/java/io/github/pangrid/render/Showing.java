package io.github.pangrid.render;

import io.github.pangrid.model.Cell;
import org.jspecify.annotations.Nullable;

/**
 * What a picture gives away.
 *
 * @param traced the cell whose cycles are drawn
 */
public record Showing(boolean solution, @Nullable Cell traced) {}
