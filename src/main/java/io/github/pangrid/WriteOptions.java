package io.github.pangrid;

import io.github.pangrid.model.Cell;
import io.github.pangrid.render.Showing;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to write. Start from {@link #DEFAULTS}; each {@code with} method returns a changed copy. */
public final class WriteOptions {
  public static final WriteOptions DEFAULTS = new WriteOptions();

  private boolean editable;
  private boolean solutionShown;
  private @Nullable Cell traced;

  private WriteOptions() {}

  private WriteOptions changed(Consumer<WriteOptions> change) {
    WriteOptions copy = new WriteOptions();
    copy.editable = editable;
    copy.solutionShown = solutionShown;
    copy.traced = traced;
    change.accept(copy);
    return copy;
  }

  /**
   * Writes a Penpa+ link that opens in the editor and shows the solution, instead of checking it.
   */
  public WriteOptions withEditable(boolean value) {
    return changed(copy -> copy.editable = value);
  }

  /** Fills the solution into a picture, with each tile's path and its place in the order. */
  public WriteOptions withSolutionShown(boolean value) {
    return changed(copy -> copy.solutionShown = value);
  }

  /** Fills the solution into a picture, and draws this cell's two cycles as arrows. */
  public WriteOptions withTrace(Cell cell) {
    return changed(copy -> copy.traced = cell);
  }

  Showing showing() {
    return new Showing(solutionShown || traced != null, traced);
  }

  boolean editable() {
    return editable;
  }
}
