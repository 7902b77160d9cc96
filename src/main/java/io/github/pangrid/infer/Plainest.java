package io.github.pangrid.infer;

import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Relation;
import io.github.pangrid.model.Variant.Total;
import java.util.List;

/** A condition on a drawn thing as the kind with a name of its own, where there is one. */
final class Plainest {
  private Plainest() {}

  static Clue relation(Site site, int span, Condition condition, Puzzle puzzle) {
    List<Cell> cells = site.cells();
    Integer number =
        condition.numbers().size() == 1 && !condition.denied() ? condition.numbers().get(0) : null;
    if (site.form() == Form.DOT && number != null && condition.test() == Condition.Test.LISTED) {
      if (condition.measure() == Measure.SUM && site.noun() == Noun.NUMERAL) {
        return new Pair(Pair.Kind.XV, cells.get(0), cells.get(1), number);
      } else if (condition.equals(Condition.of(Measure.DIFFERENCE, 1)) && site.isWhite()) {
        return new Pair(Pair.Kind.DIFFERENCE, cells.get(0), cells.get(1), null);
      } else if (condition.equals(Condition.of(Measure.RATIO, 2)) && site.isBlack()) {
        return new Pair(Pair.Kind.RATIO, cells.get(0), cells.get(1), null);
      }
    } else if (site.form() == Form.LINE && span == 2) {
      // A long line with exactly a large difference would hold two digits in turn: "at least" is
      // meant.
      boolean least =
          condition.test() == Condition.Test.AT_LEAST
              || (condition.test() == Condition.Test.LISTED
                  && cells.size() > 3
                  && number != null
                  && number >= 4);
      if (number != null && condition.measure() == Measure.DIFFERENCE && least) {
        return new Line(
            Line.Kind.WHISPER,
            cells,
            SiteSayings.unless(number, LineEntry.usualWhisper(Groups.digitCount(puzzle))));
      } else if (condition.equals(
          new Condition(Measure.SUM, Condition.Test.ODD, List.of(), false))) {
        return new Line(Line.Kind.PARITY, cells, null);
      }
    }
    return new Relation(site.form(), cells, site.label(), span, condition);
  }

  /** Where the rules don't speak of neighbours, a run or a sum is that of the whole line. */
  static Clue ofWholeLine(Site site, Condition condition, Puzzle puzzle) {
    if (condition.equals(Condition.of(Measure.DIFFERENCE, 1))) {
      return new Line(Line.Kind.RENBAN, site.cells(), null);
    }
    return condition.measure() == Measure.SUM
            && condition.test() == Condition.Test.LISTED
            && !condition.denied()
        ? total(site, site.cells(), condition)
        : relation(site, 2, condition, puzzle);
  }

  static Clue total(Site site, List<Cell> cells, Condition condition) {
    Integer shown = Decimals.integer(site.label());
    if (shown != null
        && condition.numbers().equals(List.of(shown))
        && condition.equals(Condition.of(Measure.SUM, shown))) {
      if (site.noun() == Noun.CAGE) {
        return new Clue.Cage(cells, shown, "", false);
      } else if (site.noun() == Noun.DIAGONAL && !site.origin().isEmpty()) {
        return site.outside(Clue.Outside.Kind.LITTLE_KILLER, shown, "");
      }
    }
    return new Total(site.form(), cells, site.label(), condition);
  }
}
