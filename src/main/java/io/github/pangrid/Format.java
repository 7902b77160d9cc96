package io.github.pangrid;

import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.digits.DigitsFormat;
import io.github.pangrid.format.fpuzzles.Fpuzzles;
import io.github.pangrid.format.iss.Iss;
import io.github.pangrid.format.json.JsonFormat;
import io.github.pangrid.format.penpa.Penpa;
import io.github.pangrid.format.puzzlink.Puzzlink;
import io.github.pangrid.format.sudokumaker.SudokuMaker;
import io.github.pangrid.format.sudokupad.SudokuPad;
import io.github.pangrid.link.Tool;
import io.github.pangrid.model.Named;

/** A form in which a puzzle is read or written. More will be added. */
public enum Format implements Named {
  JSON(new JsonFormat()),
  FPUZZLES(new Fpuzzles()),
  PENPA(new Penpa()),
  SUDOKUPAD(new SudokuPad()),
  SUDOKUMAKER(new SudokuMaker()),
  /** A classic sudoku's 16, 36 or 81 cells. */
  DIGITS(new DigitsFormat()),
  SVG(Picture.SVG),
  PNG(Picture.PNG),
  PDF(Picture.PDF),
  /** The Interactive Sudoku Solver. It is written, and not read. */
  ISS(new Iss()),
  PUZZLINK(new Puzzlink());

  @SuppressWarnings("ImmutableEnumChecker") // Descriptors keep no state.
  final Descriptor descriptor;

  Format(Descriptor descriptor) {
    this.descriptor = descriptor;
  }

  /** For the name of a file that holds it, without the dot. */
  public String extension() {
    return descriptor.extension();
  }

  /** As its users write it, such as {@code Penpa+}. */
  public String displayName() {
    return descriptor.displayName();
  }

  public boolean isWritable() {
    return descriptor instanceof Picture || descriptor.writer(false).isPresent();
  }

  /** Whether {@link Output#text} can give it. */
  public boolean isText() {
    return this != PNG && this != PDF;
  }

  /** Whether it is written as a link that solvers play, and that can be read again. */
  public boolean isLink() {
    return descriptor instanceof Tool && isWritable();
  }

  @Override
  public String toString() {
    return id();
  }
}
