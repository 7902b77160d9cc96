package io.github.pangrid;

import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.digits.DigitsFormat;
import io.github.pangrid.format.fpuzzles.FpuzzlesReader;
import io.github.pangrid.format.fpuzzles.FpuzzlesWriter;
import io.github.pangrid.format.json.JsonFormat;
import io.github.pangrid.format.penpa.PenpaReader;
import io.github.pangrid.format.penpa.PenpaWriter;
import io.github.pangrid.format.sudokumaker.SudokuMakerReader;
import io.github.pangrid.format.sudokupad.SudokuPadReader;
import io.github.pangrid.format.sudokupad.SudokuPadWriter;
import io.github.pangrid.model.Named;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A form in which a puzzle is read or written. More will be added. */
public enum Format implements Named {
  JSON("json", new JsonFormat(), options -> new JsonFormat()),
  FPUZZLES("txt", new FpuzzlesReader(), options -> new FpuzzlesWriter()),
  PENPA("txt", new PenpaReader(), options -> new PenpaWriter(options.editable())),
  SUDOKUPAD("txt", new SudokuPadReader(), options -> new SudokuPadWriter()),
  /** It is read, and not written. */
  SUDOKUMAKER("txt", new SudokuMakerReader(), null),
  /** A classic sudoku's 16, 36 or 81 cells. */
  DIGITS("txt", new DigitsFormat(), options -> new DigitsFormat()),
  SVG("svg", null, null),
  PNG("png", null, null),
  PDF("pdf", null, null);

  private final String extension;

  @SuppressWarnings("ImmutableEnumChecker") // Readers and writers keep no state.
  final @Nullable PuzzleReader reader;

  @SuppressWarnings("ImmutableEnumChecker")
  final @Nullable Function<WriteOptions, PuzzleWriter> writer;

  Format(
      String extension,
      @Nullable PuzzleReader reader,
      @Nullable Function<WriteOptions, PuzzleWriter> writer) {
    this.extension = extension;
    this.reader = reader;
    this.writer =
        writer == null ? null : options -> new ReadableWriter(this, writer.apply(options));
  }

  /** For the name of a file that holds it, without the dot. */
  public String extension() {
    return extension;
  }

  /** As its users write it, such as {@code Penpa+}. */
  public String displayName() {
    return switch (this) {
      case FPUZZLES -> "f-puzzles";
      case PENPA -> "Penpa+";
      case SUDOKUPAD -> "SudokuPad";
      case SUDOKUMAKER -> "Sudoku Maker";
      case DIGITS -> "digits";
      case JSON, SVG, PNG, PDF -> name();
    };
  }

  /** The formats that have no reader are the pictures. */
  public boolean isWritable() {
    return writer != null || reader == null;
  }

  /** Whether {@link Output#text} can give it. */
  public boolean isText() {
    return this != PNG && this != PDF;
  }

  /** Whether it is written as a link that a tool opens. */
  public boolean isLink() {
    return this == FPUZZLES || this == PENPA || this == SUDOKUPAD;
  }

  @Override
  public String toString() {
    return id();
  }
}
