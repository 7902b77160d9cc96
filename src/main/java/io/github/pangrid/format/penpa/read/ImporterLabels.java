package io.github.pangrid.format.penpa.read;

import io.github.pangrid.codec.Html;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.format.penpa.wire.PenpaFile;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The {@code key: text} labels with which setters speak to SudokuPad's Penpa+ importer. They are no
 * clues, and some are secrets.
 */
final class ImporterLabels {

  record Label(String key, String text, Cell cell) {}

  private final List<Label> labels = new ArrayList<>();
  private final Notes notes;

  /** Takes the labels out of the question. */
  ImporterLabels(PenpaFile file, Notes notes) {
    this.notes = notes;
    for (Item item : file.question().takeTexts(TextStyles::isImporterLabel)) {
      String[] parts = item.text().split(":", 2);
      String key = parts[0].strip().toLowerCase(Locale.ROOT);
      Cell cell = file.board().points().square(item.point());
      labels.add(new Label(key, parts[1].strip().replace("\\n", "\n"), cell));
    }
  }

  List<Label> withKey(String key) {
    return labels.stream().filter(label -> label.key().equals(key)).toList();
  }

  /** Without the blank cages of one cell that only hold a label. */
  Puzzle withoutHolders(Puzzle puzzle) {
    Set<List<Cell>> held = new HashSet<>();
    labels.forEach(label -> held.add(List.of(label.cell())));
    return held.isEmpty()
        ? puzzle
        : without(puzzle, cage -> cage.text().isEmpty() && held.contains(cage.cells())).build();
  }

  /** Without the cages that only speak to the importer. */
  static Puzzle.Builder without(Puzzle puzzle, Predicate<Cage> speaks) {
    Set<Clue> gone = puzzle.clues(Cage.class).stream().filter(speaks).collect(Collectors.toSet());
    return puzzle.toBuilder()
        .annotations(
            puzzle.annotations().stream().filter(each -> !gone.contains(each.clue())).toList());
  }

  /** As in SudokuPad, a label adds to the rules and replaces any other text of the link. */
  Metadata texts(Metadata own) {
    Metadata texts = own;
    for (Label label : labels) {
      switch (label.key()) {
        case "title" -> texts = replaced(texts, Metadata.Field.TITLE, label);
        case "author" -> texts = replaced(texts, Metadata.Field.AUTHOR, label);
        case "msgcorrect" -> texts = replaced(texts, Metadata.Field.SUCCESS_MESSAGE, label);
        case "rules" ->
            texts =
                texts.with(Metadata.Field.RULES, texts.rules() + "\n" + Html.toPlain(label.text()));
        case TextStyles.FOG_LABEL, "solution" -> {}
        default ->
            notes.cannotHold(
                "message", "The message for SudokuPad labelled " + label.key() + " is left out.");
      }
    }
    return texts;
  }

  private Metadata replaced(Metadata texts, Metadata.Field field, Label label) {
    if (!texts.get(field).isEmpty() && !texts.get(field).equals(label.text())) {
      notes.cannotHold(
          field.id(),
          "The link's own %s is left out, since the label %s gives another."
              .formatted(field.id().replace('-', ' '), label.key()));
    }
    return texts.with(field, label.text());
  }

  /** The link's own solution, or else a label's, which has a character for each cell. */
  Solution solution(Solution own, Grid grid) {
    Solution solution = own;
    for (Label label : withKey("solution")) {
      List<String> entries = DigitCheck.entries(label.text().replaceAll("\\s", ""));
      List<Cell> cells =
          grid.isSquare()
              ? Cell.block(new Cell(1, 1), new Cell(grid.rows(), grid.cols()))
              : grid.cells();
      Solution stated =
          entries.size() == cells.size()
              ? DigitCheck.read(entries, cells, grid, notes)
              : Solution.NONE;
      solution = solution.isEmpty() ? stated : solution;
      if (stated.isEmpty() || !stated.digits().equals(solution.digits())) {
        notes.cannotHold(
            "solution",
            "The label solution does not fit the board or the link's own answer, and is left out.");
      }
    }
    return solution;
  }
}
