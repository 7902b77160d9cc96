package io.github.pangrid;

import java.util.function.Consumer;

/** How to write. Start from {@link #DEFAULTS}; each {@code with} method returns a changed copy. */
public final class WriteOptions {
  public static final WriteOptions DEFAULTS = new WriteOptions();

  private boolean editable;

  private WriteOptions() {}

  private WriteOptions changed(Consumer<WriteOptions> change) {
    WriteOptions copy = new WriteOptions();
    copy.editable = editable;
    change.accept(copy);
    return copy;
  }

  /**
   * Writes a Penpa+ link that opens in the editor and shows the solution, instead of checking it.
   */
  public WriteOptions withEditable(boolean value) {
    return changed(copy -> copy.editable = value);
  }

  boolean editable() {
    return editable;
  }
}
