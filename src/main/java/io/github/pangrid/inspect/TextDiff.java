package io.github.pangrid.inspect;

import static java.util.stream.Collectors.groupingBy;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Hue;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells whether a line of text can be read in a painting, about where another has it. */
final class TextDiff {
  private static final double SLACK = 0.35;
  private static final double FURTHEST_MOVE = 0.75;
  private static final double SMALL = 0.35;
  private static final double LARGEST_GROWTH = 2;

  private final Map<Cell, List<Writing>> byCell;
  private final Point shift;

  /**
   * @param shift what takes a point of the other board to this one
   */
  TextDiff(Painting painting, Point shift) {
    this.shift = shift;
    byCell =
        painting.writings().stream()
            .filter(each -> each.shareSeen() > 0.2)
            .collect(groupingBy(each -> Cell.containing(each.line.at())));
  }

  private Stream<Writing> near(Point point) {
    Cell cell = Cell.containing(point);
    return Cell.block(cell.plus(-1, -1), cell.plus(1, 1)).stream()
        .flatMap(each -> byCell.getOrDefault(each, List.of()).stream());
  }

  /** Whether another text lies across the middle of this one of its own. */
  boolean isOverprinted(Writing writing) {
    return near(writing.line.at())
        .anyMatch(
            other ->
                (!other.line.text().equals(writing.line.text())
                        || other.line.at().distance(writing.line.at()) > 0.05)
                    && overlap(writing.core, other.core) > 0.5);
  }

  /** The share of the smaller box that lies in the larger. */
  private static double overlap(Box one, Box other) {
    Box both = one.within(other);
    return Math.max(0, both.width())
        * Math.max(0, both.height())
        / Math.min(one.width() * one.height(), other.width() * other.height());
  }

  boolean shows(Text line, Predicate<Writing> legible) {
    return shows(line, SLACK, twin -> looksAlike(twin.line, line) && legible.test(twin));
  }

  /** Each tool has its own letters, and its own order of them, for a clue that both know. */
  boolean shows(Writing writing, Predicate<Writing> legible) {
    Point at = writing.line.at().plus(shift.x(), shift.y());
    return shows(writing.line, legible)
        || (writing.coat.role() == Scene.Role.SHARED_CLUE
            && near(at)
                .anyMatch(
                    twin ->
                        twin.coat.role() == Scene.Role.SHARED_CLUE
                            && twin.line.at().distance(at) < SLACK
                            && legible.test(twin)));
  }

  /** Whether it can be read in any size and colour, and even if it has moved. */
  boolean showsSomehow(Text line, Predicate<Writing> legible) {
    return shows(line, FURTHEST_MOVE, legible);
  }

  /** A tool may set the small digits of one clue apart, or together. */
  private boolean shows(Text line, double slack, Predicate<Writing> fits) {
    Point at = line.at().plus(shift.x(), shift.y());
    List<String> words =
        near(at)
            .filter(twin -> twin.line.at().distance(at) < slack + 0.02 * line.text().length())
            .filter(fits)
            .map(twin -> twin.line.text())
            .toList();
    return words.contains(line.text())
        || (line.size() < SMALL
            && line.text()
                .codePoints()
                .allMatch(letter -> String.join("", words).indexOf(letter) >= 0)
            && line.text().chars().allMatch(Character::isDigit)
            && isSplitOtherwise(line.text(), words));
  }

  /** Not so where 12 has become 21, or 123. */
  private static boolean isSplitOtherwise(String digits, List<String> words) {
    return words.size() > 1 || digits.length() == 1;
  }

  private static boolean looksAlike(Text one, Text other) {
    return Hue.areAlike(one.color(), other.color())
        && Math.max(one.size(), other.size()) <= LARGEST_GROWTH * Math.min(one.size(), other.size())
        && Math.abs(Math.IEEEremainder(one.angle() - other.angle(), 360)) < 20;
  }
}
