package io.github.pangrid.format;

import io.github.pangrid.link.Tool;
import java.util.Optional;

/**
 * What a format is called, and what reads and writes it. One whose text is a link is also a {@link
 * Tool}.
 */
public interface Descriptor {
  /** As its users write it. */
  String displayName();

  default String extension() {
    return "txt";
  }

  /** A small format is its own reader. */
  default Optional<PuzzleReader> reader() {
    return this instanceof PuzzleReader reader ? Optional.of(reader) : Optional.empty();
  }

  /** With {@code editable}, a link opens in its tool's editor, where there is a choice. */
  default Optional<PuzzleWriter> writer(boolean editable) {
    return this instanceof PuzzleWriter writer ? Optional.of(writer) : Optional.empty();
  }
}
