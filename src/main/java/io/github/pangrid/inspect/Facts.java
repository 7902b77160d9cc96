package io.github.pangrid.inspect;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.rules.Groups;
import io.github.pangrid.rules.LineRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What clues say, in pieces that are equal however a tool grouped, ordered or spelled them. */
public final class Facts {
  private Facts() {}

  /**
   * One thing that a clue says. {@code detail} is empty where the type and the cells say it all.
   */
  public record Fact(String type, List<Cell> cells, String detail) {}

  public static Set<Fact> of(Puzzle puzzle) {
    Set<Fact> facts = new LinkedHashSet<>();
    puzzle.annotations().forEach(annotation -> facts.addAll(of(annotation.clue(), puzzle)));
    return facts;
  }

  public static List<Fact> of(Clue clue, Puzzle puzzle) {
    if (clue instanceof Cage cage) {
      return Stream.of(
              "",
              cage.text().isEmpty() ? "" : "labelled " + cage.text(),
              cage.sum() == null ? "" : "as a sum",
              cage.unique() && cage.cells().size() > 1 ? "without repeats" : "")
          .distinct()
          .map(detail -> new Fact("cage", cage.cells(), detail))
          .toList();
    } else if (clue instanceof Arrow arrow) {
      return arrow.lines().stream()
          .map(
              line ->
                  new Fact(
                      "arrow",
                      Stream.concat(arrow.bulb().stream(), line.stream().skip(1)).toList(),
                      ""))
          .toList();
    } else if (clue instanceof Shading shading) {
      return eachCell(clue, shading.meaning().isEmpty() ? "" : "as " + shading.meaning());
    } else if (clue instanceof Cycle cycle && cycle.rule() == Cycle.Rule.ORDER) {
      return Stream.of(
              cycle.direction().isHorizontal() ? "horizontal" : "",
              cycle.direction().isVertical() ? "vertical" : "")
          .filter(way -> !way.isEmpty())
          .flatMap(way -> eachCell(clue, way).stream())
          .toList();
    } else if (clue instanceof Line line) {
      return ofLine(line, puzzle);
    }
    return List.of(
        new Fact(
            clue.type(),
            clue instanceof Latin latin ? List.of(latin.from(), latin.to()) : clue.cells(),
            detail(clue)));
  }

  private static List<Fact> eachCell(Clue clue, String detail) {
    return clue.cells().stream().map(cell -> new Fact(clue.type(), List.of(cell), detail)).toList();
  }

  /** A line that asks something only of neighbours is the same wherever it is cut. */
  private static List<Fact> ofLine(Line line, Puzzle puzzle) {
    List<Cell> cells = line.cells();
    String detail =
        line.kind() == Line.Kind.WHISPER
            ? "of at least "
                + requireNonNullElse(
                    line.value(), LineRules.usualWhisper(Groups.digitCount(puzzle)))
            : "";
    return switch (line.kind()) {
      case THERMOMETER, SLOW_THERMOMETER ->
          IntStream.range(1, cells.size())
              .mapToObj(i -> new Fact(line.type(), cells.subList(i - 1, i + 1), ""))
              .toList();
      case WHISPER, PARITY ->
          IntStream.range(1, cells.size())
              .mapToObj(i -> new Fact(line.type(), eitherWay(cells.subList(i - 1, i + 1)), detail))
              .toList();
      case RENBAN, NABNER -> List.of(new Fact(line.type(), List.copyOf(new TreeSet<>(cells)), ""));
      default -> List.of(new Fact(line.type(), eitherWay(cells), ""));
    };
  }

  private static List<Cell> eitherWay(List<Cell> cells) {
    List<Cell> back = new ArrayList<>(cells);
    Collections.reverse(back);
    return Arrays.compare(cells.toArray(Cell[]::new), back.toArray(Cell[]::new)) <= 0
        ? cells
        : back;
  }

  private static String detail(Clue clue) {
    if (clue instanceof Pair pair) {
      Integer usual =
          pair.kind() == Pair.Kind.DIFFERENCE
              ? Integer.valueOf(1)
              : pair.kind() == Pair.Kind.RATIO ? Integer.valueOf(2) : null;
      return pair.value() == null || pair.value().equals(usual) ? "" : "of " + pair.value();
    } else if (clue instanceof Outside outside) {
      return ("looking " + outside.direction().id() + " " + outside.text()).strip();
    } else if (clue instanceof Quadruple quadruple) {
      return "of " + quadruple.digits().stream().sorted().toList();
    } else if (clue instanceof Candidates candidates) {
      return "of " + new TreeSet<>(candidates.digits());
    }
    return clue instanceof Tile tile
        ? "of " + tile.steps() + " steps"
        : clue instanceof Cycle
            ? "as a whole"
            : clue instanceof Unknown unknown ? unknown.fields() : "";
  }
}
