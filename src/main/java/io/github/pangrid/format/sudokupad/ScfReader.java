package io.github.pangrid.format.sudokupad;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an {@code scf} link: the givens of a 9×9 sudoku, then a few flags. */
final class ScfReader {
  private static final String LETTERS =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  private static final Pattern FLAG = Pattern.compile("[xw]|[ta]((?:[^*]|\\*\\*)*+)\\*?");
  private static final int SIZE = 9;

  private ScfReader() {}

  static Puzzle read(String text, Notes notes) {
    Map<Cell, String> givens = new HashMap<>();
    int position = 0;
    for (int cell = 0;
        cell < SIZE * SIZE && position < text.length() && text.charAt(position) != '*';
        position++) {
      // A letter is a digit and the number of empty cells after it.
      int letter = LETTERS.indexOf(text.charAt(position));
      if (letter < 0) {
        throw new PangridException("the scf link is corrupt at character " + (position + 1));
      }
      if (letter % 10 > 0) {
        givens.put(new Cell(cell / SIZE + 1, cell % SIZE + 1), Integer.toString(letter % 10));
      }
      cell += 1 + letter / 10;
    }
    Grid grid = Grid.sudoku(SIZE);
    List<Clue> clues =
        new ArrayList<>(List.of(Groups.wholeBoard(grid), Clue.Global.DISTINCT_REGIONS));
    if (!FLAG.matcher(text.substring(position)).replaceAll("").replace("*", "").isBlank()) {
      notes.cannotHold("rule", "The link ends in a flag that is unknown, and is left out.");
    }
    Metadata metadata = Metadata.NONE;
    for (Matcher flag = FLAG.matcher(text).region(position, text.length()); flag.find(); ) {
      switch (flag.group().charAt(0)) {
        case 'x' -> clues.addAll(SpecialDrawings.mainDiagonals(grid));
        case 'w' -> clues.addAll(SpecialDrawings.windoku());
        case 't' ->
            metadata = metadata.with(Metadata.Field.TITLE, flag.group(1).replace("**", "*"));
        default ->
            metadata = metadata.with(Metadata.Field.AUTHOR, flag.group(1).replace("**", "*"));
      }
    }
    return Puzzle.builder(grid)
        .metadata(metadata)
        .givens(givens)
        .annotations(clues.stream().map(Annotation::new).toList())
        .build();
  }
}
