package io.github.pangrid.batch;

import io.github.pangrid.codec.TextInput;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.SeveralPuzzles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Looks at a list that was given where one puzzle is wanted. */
final class OnlyRow {
  private OnlyRow() {}

  /** Empty unless the text is a list of one puzzle. A list of several is refused. */
  static Optional<Item> of(String text, String fileName, Consumer<Warning> warnings)
      throws IOException {
    Lines lines = new Lines(new TextInput(text));
    InputKind kind = InputKind.of(lines, fileName);
    List<Item> rows = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    if (kind == InputKind.JSON) {
      rows.addAll(JsonList.items(Item.of("1", fileName, text.stripTrailing())));
    } else if (Pasted.json(text.strip()).isPresent() || Pasted.puzzles(text).findAny().isEmpty()) {
      // A text's links need no list round them, and have been tried.
      new ListReader(lines, fileName, rows::add, notes::add).readAll();
    }
    long puzzles = rows.stream().filter(OnlyRow::isAPuzzle).count();
    if (puzzles > 1) {
      throw new SeveralPuzzles("the input holds " + puzzles + " puzzles");
    }
    if (puzzles == 0 || rows.size() > 1) {
      return Optional.empty();
    }
    notes.forEach(note -> warnings.accept(new Warning("input", "The input's " + note)));
    return Optional.of(rows.get(0));
  }

  private static boolean isAPuzzle(Item row) {
    return row.error().isEmpty() && (row.input().endsWith("}") || Row.holdsAPuzzle(row.input()));
  }
}
