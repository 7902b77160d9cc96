package io.github.pangrid;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to read. Start from {@link #DEFAULTS}; each {@code with} method returns a changed copy. */
public final class ReadOptions {
  public static final ReadOptions DEFAULTS = new ReadOptions();

  private @Nullable Format format;

  private ReadOptions() {}

  private ReadOptions changed(Consumer<ReadOptions> change) {
    ReadOptions copy = new ReadOptions();
    copy.format = format;
    change.accept(copy);
    return copy;
  }

  /** Reads this format, instead of the one that the input looks like. */
  public ReadOptions withFormat(Format value) {
    return changed(copy -> copy.format = value);
  }

  @Nullable Format format() {
    return format;
  }
}
