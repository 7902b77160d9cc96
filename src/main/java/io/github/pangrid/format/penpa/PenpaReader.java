package io.github.pangrid.format.penpa;

import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.penpa.read.ContentReader;
import io.github.pangrid.format.penpa.wire.PenpaText;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.report.PangridException;
import java.util.regex.Pattern;

/** Reads Penpa+ links of every age, and their decoded text. */
final class PenpaReader implements PuzzleReader {
  private static final Pattern HEADER =
      Pattern.compile("([a-z_P3]+,)?\\d+,\\d+,\\d+,[^\\n]*\\n[\\[{]");

  @Override
  public boolean accepts(Document document) {
    return document.payload().kind().equals(Penpa.TEXT)
        || HEADER.matcher(document.payload().body()).lookingAt();
  }

  @Override
  public Dialect dialect() {
    return new Dialect(Dialect.SudokuRules.UNSTATED, Dialect.Drawing.AMONG_CLUES);
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    if (!accepts(document)) {
      throw new PangridException("the input is no Penpa+ link");
    }
    return ContentReader.read(PenpaText.read(document.payload(), notes), notes);
  }
}
