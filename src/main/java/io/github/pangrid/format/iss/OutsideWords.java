package io.github.pangrid.format.iss;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The numbers outside the board. ISS has its own words for them only on a sudoku. */
final class OutsideWords {
  private final Script script;
  private final Heading direction;
  private final int value;
  private final List<Cell> seen;

  private OutsideWords(Script script, Heading direction, int value, List<Cell> seen) {
    this.script = script;
    this.direction = direction;
    this.value = value;
    this.seen = seen;
  }

  static void addTo(Words words) {
    add(words, Outside.Kind.LITTLE_KILLER, OutsideWords::littleKiller);
    add(words, Outside.Kind.SANDWICH, OutsideWords::sandwich);
    add(words, Outside.Kind.X_SUM, clue -> clue.fromOneEnd("XSum"));
    add(
        words,
        Outside.Kind.SKYSCRAPER,
        clue -> clue.value <= clue.seen.size() && clue.fromOneEnd("Skyscraper"));
    add(words, Outside.Kind.NUMBERED_ROOM, clue -> clue.fromOneEnd("NumberedRoom"));
  }

  private static void add(Words words, Outside.Kind kind, Predicate<OutsideWords> word) {
    words.add(
        kind.id(),
        Outside.class,
        (script, clue) -> {
          List<Cell> seen = script.board().grid().ray(clue.cell(), clue.direction());
          Integer value = clue.value();
          return value != null
              && value >= 0
              && !seen.isEmpty()
              && word.test(new OutsideWords(script, clue.direction(), value, seen));
        });
  }

  /**
   * ISS names a falling diagonal by its left or else its right end, and a rising one by its top or
   * else its bottom.
   */
  private boolean littleKiller() {
    Grid grid = script.board().grid();
    Cell top = Collections.min(seen);
    Cell bottom = Collections.max(seen);
    boolean falls = top.col() < bottom.col();
    boolean crossesTheBoard =
        !grid.contains(top.plus(-1, falls ? -1 : 1))
            && !grid.contains(bottom.plus(1, falls ? 1 : -1));
    Cell end = (falls ? top.col() : top.row()) == 1 ? top : bottom;
    boolean hasName =
        script.board().isSudoku()
            && grid.rows() == grid.cols()
            && direction.isDiagonal()
            && seen.size() > 1
            && crossesTheBoard;
    return (hasName && script.claim("LittleKiller", end))
        ? script.say("LittleKiller", value, end)
        : script.say("Sum", value, seen);
  }

  private boolean sandwich() {
    if (!seesAWholeLine()) {
      return false;
    }
    return script.claim("Sandwich", line())
        ? script.say("Sandwich", value, line())
        : script.say("Lunchbox", value, seen);
  }

  /** Such a word takes the number at the top or the left, and then the one at the other end. */
  private boolean fromOneEnd(String name) {
    if (!seesAWholeLine() || value == 0 || !script.claim(name, line(), direction)) {
      return false;
    }
    return (direction == Heading.RIGHT || direction == Heading.DOWN)
        ? script.say(name, line(), value, "")
        : script.say(name, line(), "", value);
  }

  private boolean isAcross() {
    return direction == Heading.LEFT || direction == Heading.RIGHT;
  }

  private boolean seesAWholeLine() {
    Grid grid = script.board().grid();
    return script.board().isSudoku()
        && !direction.isDiagonal()
        && seen.size() == (isAcross() ? grid.cols() : grid.rows());
  }

  private String line() {
    return isAcross()
        ? "R" + Script.place(seen.get(0).row())
        : "C" + Script.place(seen.get(0).col());
  }
}
