package io.github.pangrid.inspect;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the ink of one puzzle that another lacks, leaving aside the clues that both have. */
final class DrawingDiff {
  private static final double TEXT_SLACK = 0.35;

  private final Puzzle other;
  private final Set<Figure> otherFigures;
  private final Map<String, List<Text>> otherWords = new HashMap<>();
  private @Nullable InkMap otherInk;

  DrawingDiff(Puzzle other) {
    this.other = other;
    Grid grid = other.grid();
    otherFigures = new LinkedHashSet<>(figures(new Depiction(other).stack(annotation -> true)));
    otherFigures.addAll(boardLines(grid));
    otherFigures.addAll(Look.of(other, Look.GIVENS).digits(grid, other.givens()));
    otherFigures.addAll(Lettering.pencilMarks(other));
    for (Figure figure : otherFigures) {
      if (figure instanceof Text text) {
        lines(text)
            .forEach(
                line ->
                    otherWords.computeIfAbsent(line.text(), unused -> new ArrayList<>()).add(line));
      }
    }
  }

  List<Difference> missingOf(Puzzle own, Difference.Side side) {
    List<Difference> found = new ArrayList<>();
    for (Figure figure : unexplained(own, Facts.of(other))) {
      if (!otherFigures.contains(figure)) {
        lacking(figure)
            .ifPresent(
                cells ->
                    found.add(
                        new Difference(
                            Difference.Part.DRAWING,
                            name(figure),
                            side,
                            own.grid().isSquare() ? cells : List.of(),
                            describe(figure) + " " + side.only())));
      }
    }
    return found.stream().distinct().toList();
  }

  /** Shading stays in, since its colour is all that it says. */
  private static List<Figure> unexplained(Puzzle puzzle, Set<Fact> shared) {
    Predicate<Annotation> isShared =
        each ->
            !(each.clue() instanceof Shading)
                && shared.containsAll(Facts.of(List.of(each.clue()), puzzle));
    Set<String> explained =
        puzzle.annotations().stream()
            .filter(each -> !each.id().isEmpty())
            .filter(isShared)
            .map(Annotation::id)
            .collect(Collectors.toSet());
    List<Figure> figures = new ArrayList<>(boardLines(puzzle.grid()));
    figures.addAll(Lettering.pencilMarks(puzzle));
    figures.addAll(
        figures(
            new Depiction(puzzle)
                .stack(isShared.negate()).stream()
                    .filter(mark -> !explained.contains(mark.of()))
                    .toList()));
    return figures;
  }

  private static List<Figure> figures(List<Mark> marks) {
    return Symbols.expand(marks).stream().map(Mark::figure).toList();
  }

  private static List<Figure> boardLines(Grid grid) {
    return Stream.of(
            BoardLines.thin(grid),
            BoardLines.frame(grid),
            BoardLines.regions(grid),
            BoardLines.dots(grid))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * The cells in which the other puzzle does not show the figure; nothing if it shows all of it.
   */
  private Optional<List<Cell>> lacking(Figure figure) {
    List<Cell> cells;
    if (figure instanceof Image image) {
      boolean shown =
          otherFigures.stream()
              .anyMatch(each -> each instanceof Image twin && twin.url().equals(image.url()));
      return shown ? Optional.empty() : Optional.of(List.of());
    } else if (figure instanceof Text text) {
      cells =
          lines(text).stream()
              .filter(line -> !isWritten(line))
              .map(line -> Cell.containing(line.at()))
              .distinct()
              .toList();
    } else {
      if (otherInk == null) {
        otherInk = new InkMap(other.grid(), otherFigures);
      }
      cells = otherInk.uncovered(figure);
    }
    return cells.isEmpty() ? Optional.empty() : Optional.of(cells);
  }

  boolean shows(Text text) {
    return lacking(text).isEmpty();
  }

  /** A tool may set the digits of one clue apart. */
  private boolean isWritten(Text line) {
    return isWrittenWhole(line)
        || (line.size() < 0.3
            && line.text()
                .codePoints()
                .allMatch(
                    letter ->
                        isWrittenWhole(
                            Text.of(
                                Character.toString(letter),
                                line.at(),
                                line.size(),
                                line.color()))));
  }

  private boolean isWrittenWhole(Text line) {
    return otherWords.getOrDefault(line.text(), List.of()).stream()
        .anyMatch(
            twin ->
                twin.at().distance(line.at()) < TEXT_SLACK + 0.02 * line.text().length()
                    && InkMap.looksAlike(twin.color(), line.color())
                    && Math.abs(Math.IEEEremainder(twin.angle() - line.angle(), 360)) < 20);
  }

  /**
   * Each line as a text of its own, anchored in its middle, since tools break and anchor text
   * differently.
   */
  private static List<Text> lines(Text text) {
    List<String> lines = Lettering.lines(text);
    Point middle = Box.of(text).center();
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                Text.of(
                        lines.get(i).replaceAll("[\\s\\u00a0\\ufe0e\\ufe0f]", ""),
                        middle.step(Lettering.lineDrop(text, i, lines.size()), text.angle() + 90),
                        text.size(),
                        text.color())
                    .turned(text.angle()))
        .filter(line -> !line.text().isEmpty())
        .toList();
  }

  private static String name(Figure figure) {
    return figure instanceof Text
        ? "text"
        : figure instanceof Image ? "image" : figure instanceof Shape ? "shape" : "path";
  }

  private static String describe(Figure figure) {
    if (figure instanceof Text text) {
      return "\"" + text.text() + "\"";
    }
    if (figure instanceof Image) {
      return "a picture";
    }
    Paint paint = figure instanceof Shape shape ? shape.paint() : ((Path) figure).paint();
    return "ink in " + (paint.hasStroke() ? paint.stroke() : paint.fill()).onWhite();
  }
}
