package io.github.pangrid.format;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Dialect;

/** Reads one format. It keeps no state between calls. */
public interface PuzzleReader {
  /** Whether the document looks like this format. */
  boolean accepts(Document document);

  Puzzle read(Document document, Notes notes);

  default Dialect dialect() {
    return Dialect.USUAL;
  }
}
