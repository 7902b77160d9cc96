package io.github.pangrid.book;

import io.github.pangrid.Booklet;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.CodeLines;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A row of a book's table, not yet read. An empty cell leaves the puzzle as it is. */
public final class BookRow {
  /** Three digits after a lone point or comma could be thousands or a fraction, and are refused. */
  private static final Pattern POINTS =
      Pattern.compile(
          "(?<whole>\\d{1,6}|\\d{1,3}(?:["
              + " ']\\d{3}|,\\d{3}(?=\\.)|\\.\\d{3}(?=,)))(?:[.,](?<part>\\d{1,2}))?");

  private static final Pattern SCIENTIFIC = Pattern.compile("(?i)\\d([.,]\\d{1,15})?e[+-]?0?[0-5]");

  private static final Map<Column, Metadata.Field> TEXTS =
      Map.of(
          Column.TITLE,
          Metadata.Field.TITLE,
          Column.AUTHOR,
          Metadata.Field.AUTHOR,
          Column.RULES,
          Metadata.Field.RULES,
          Column.CODE,
          Metadata.Field.SOLUTION_CODE);

  private final String place;
  private final Map<Column, String> cells;
  private final Path folder;
  private final String error;

  /**
   * @param folder the table's, in which the files that it names are sought
   */
  BookRow(String place, Map<Column, String> cells, Path folder, String error) {
    this.place = place;
    this.cells = cells;
    this.folder = folder;
    this.error = error;
  }

  /** The table's name and the row's first line. */
  public String place() {
    return place;
  }

  /** Those that are not empty, by their columns' names. */
  public Map<String, String> cells() {
    return cells.entrySet().stream()
        .filter(cell -> !cell.getValue().isEmpty())
        .collect(Collectors.toMap(cell -> cell.getKey().id(), Map.Entry::getValue));
  }

  /** Why its cells could not be told apart; empty if they were. */
  public String error() {
    return error;
  }

  private String get(Column column) {
    return cells.getOrDefault(column, "");
  }

  /** Its link, or the path of its file: beside the table, or else from the working folder. */
  public String input() {
    String link = get(Column.LINK);
    String beside =
        folder.toString().isEmpty() || link.isEmpty() ? link : folder + File.separator + link;
    return Intake.isFile(beside) ? beside : link;
  }

  /** Throws {@link PangridException} for a row that gives no puzzle. */
  public Booklet.Entry read(Intake intake, Consumer<Warning> warnings) throws IOException {
    if (!error.isEmpty()) {
      throw new PangridException(error);
    }
    String input = input();
    if (input.isEmpty() || input.equals("-")) {
      throw new PangridException("the row has no link");
    }
    BigDecimal points = points(get(Column.POINTS));
    String rules = get(Column.RULES);
    Puzzle puzzle = (rules.isEmpty() ? intake : intake.withRules(rules)).readOne(input, warnings);
    Metadata metadata = puzzle.metadata();
    for (Map.Entry<Column, Metadata.Field> text : TEXTS.entrySet()) {
      if (!get(text.getKey()).isEmpty()) {
        metadata = metadata.with(text.getValue(), get(text.getKey()));
      }
    }
    checkCode(puzzle.grid(), warnings);
    return new Booklet.Entry(
        puzzle.toBuilder().metadata(metadata).build(), get(Column.SECTION), points);
  }

  /** Null for an empty cell. Throws {@link PangridException} for one that is no number. */
  public static @Nullable BigDecimal points(String cell) {
    String text = Normalizer.normalize(cell, Normalizer.Form.NFKC);
    Matcher number = POINTS.matcher(text);
    if (text.isEmpty()) {
      return null;
    } else if (number.matches()) {
      return new BigDecimal(
          number.group("whole").replaceAll("\\D", "")
              + "."
              + Objects.toString(number.group("part"), "0"));
    } else if (SCIENTIFIC.matcher(text).matches()) {
      return new BigDecimal(text.replace(',', '.'));
    }
    throw new PangridException(
        "its points, \"" + text + "\", are no number such as 25, 2.5 or 1200");
  }

  /** A code may be in the editor's own words, so the puzzle stays. */
  private void checkCode(Grid grid, Consumer<Warning> warnings) {
    try {
      if (!get(Column.CODE).isEmpty()) {
        CodeLines.of(get(Column.CODE), grid);
      }
    } catch (PangridException unclear) {
      warnings.accept(
          new Warning(
              "code",
              "Its code is printed as written and gets no answer, since "
                  + unclear.getMessage()
                  + "."));
    }
  }
}
