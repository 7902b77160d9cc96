package io.github.pangrid.report;

import io.github.pangrid.model.Cell;
import java.util.List;

/**
 * Something that a check, a search or a comparison found.
 *
 * @param what a short, stable name for the subject: an annotation's type, {@code given}, and so on
 * @param cells where it lies, as far as it has a place
 */
public record Remark(String what, List<Cell> cells, String message) {
  public Remark {
    cells = List.copyOf(cells);
  }
}
