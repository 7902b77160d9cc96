package io.github.pangrid.format.iss;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The clues on one cell, on two, and on a group. */
final class CellWords {
  private CellWords() {}

  static void addTo(Words words) {
    words.add("cage", Cage.class, CellWords::cage);
    words.add("quadruple", Quadruple.class, CellWords::quadruple);
    words.add("clone", Clone.class, CellWords::clone);
    words.add(
        "candidates",
        Candidates.class,
        (script, clue) ->
            script.allow(
                clue.cell(),
                clue.digits().stream()
                    .flatMap(digit -> script.board().valueOf(digit).stream())
                    .toList()));
    words.add(
        "odd", Marker.class, (script, clue) -> script.allow(clue.cell(), digit -> digit % 2 == 1));
    words.add(
        "even", Marker.class, (script, clue) -> script.allow(clue.cell(), digit -> digit % 2 == 0));
    words.add(
        "minimum",
        Marker.class,
        (script, clue) -> extreme(script, clue, other -> List.of(other, clue.cell())));
    words.add(
        "maximum",
        Marker.class,
        (script, clue) -> extreme(script, clue, other -> List.of(clue.cell(), other)));
    words.add(
        "difference",
        Pair.class,
        (script, dot) -> pair(script, dot, 1, (a, b, value) -> Math.abs(a - b) == value));
    words.add(
        "ratio",
        Pair.class,
        (script, dot) -> pair(script, dot, 2, (a, b, value) -> a == value * b || b == value * a));
    words.add(
        "xv",
        Pair.class,
        (script, sign) ->
            sign.value() != null && pair(script, sign, 0, (a, b, value) -> a + b == value));
    words.add(
        "inequality",
        Pair.class,
        (script, sign) ->
            isOnAnEdge(sign)
                ? script.say("GreaterThan", sign.second(), sign.first())
                : script.say("Thermo", sign.cells()));
    words.add(
        "extra-region", Area.class, (script, area) -> script.say("AllDifferent", area.cells()));
    words.add(
        "row-indexer",
        Area.class,
        (script, area) -> script.board().isSudoku() && script.say("Indexing", "R", area.cells()));
    words.add(
        "column-indexer",
        Area.class,
        (script, area) -> script.board().isSudoku() && script.say("Indexing", "C", area.cells()));
    words.add("box-indexer", Area.class, CellWords::boxIndexer);
  }

  /** To ISS, a {@code Cage} of 0 is one without a sum. */
  private static boolean cage(Script script, Cage cage) {
    Integer sum = cage.sum();
    if (cage.unique()) {
      script.say("Cage", requireNonNullElse(sum, 0), cage.cells());
    }
    if (sum != null && (sum == 0 || !cage.unique())) {
      script.say("Sum", sum, cage.cells());
    }
    return cage.unique() || sum != null;
  }

  private static boolean quadruple(Script script, Quadruple clue) {
    List<Integer> values =
        clue.digits().stream().flatMap(digit -> script.board().valueOf(digit).stream()).toList();
    if (values.isEmpty() || values.size() < clue.digits().size()) {
      return false;
    }
    Cell corner = clue.cells().get(0);
    return script.claim("Quad", corner)
        ? script.say("Quad", corner, values)
        : script.say("ContainAtLeast", VariantWords.joined(values, "_"), clue.cells());
  }

  /** {@code SameValues} minds no order, so each cell is set against its own copy. */
  private static boolean clone(Script script, Clone clone) {
    for (int i = 0; i < clone.copy().size(); i++) {
      if (!clone.original().get(i).equals(clone.copy().get(i))) {
        script.say("SameValues", 2, clone.original().get(i), clone.copy().get(i));
      }
    }
    return true;
  }

  /** Two neighbours that have the same marker are not compared. */
  private static boolean extreme(
      Script script, Marker marker, Function<Cell, List<Cell>> greaterFirst) {
    List<Marker> markers = script.board().puzzle().clues(Marker.class);
    marker.cell().neighbors().stream()
        .filter(
            other ->
                script.board().grid().contains(other)
                    && !markers.contains(new Marker(marker.kind(), other)))
        .forEach(other -> script.say("GreaterThan", greaterFirst.apply(other)));
    return true;
  }

  private interface Relation {
    boolean holds(int one, int other, int value);
  }

  private static boolean pair(Script script, Pair pair, int usual, Relation relation) {
    int value = requireNonNullElse(pair.value(), usual);
    Optional<String> name = nameOf(pair);
    return name.isPresent()
        ? script.say(name.get(), pair.cells())
        : script.relate(
            pair.type() + "-" + value,
            (a, b) -> relation.holds(a, b, value),
            List.of(pair.cells()));
  }

  /** The dot or letter that ISS has for it, if it has one. */
  static Optional<String> nameOf(Pair pair) {
    String name =
        switch (pair.type() + " " + Objects.toString(pair.value(), "usual")) {
          case "difference usual", "difference 1" -> "WhiteDot";
          case "ratio usual", "ratio 2" -> "BlackDot";
          case "xv 10" -> "X";
          case "xv 5" -> "V";
          default -> null;
        };
    return Optional.ofNullable(name).filter(unused -> isOnAnEdge(pair));
  }

  private static boolean isOnAnEdge(Pair pair) {
    return pair.first().neighbors().contains(pair.second());
  }

  private static boolean boxIndexer(Script script, Area area) {
    Board board = script.board();
    return board.hasSudokuRegions()
        && area.cells().stream()
            .allMatch(
                cell ->
                    index(script, List.of(cell), board.grid().regions().get(board.regionOf(cell))));
  }

  /** A digit N in one of the cells, at place P of the group, puts a P at its place N. */
  static boolean index(Script script, List<Cell> cells, List<Cell> group) {
    for (Cell cell : cells) {
      int place = group.indexOf(cell) + 1;
      script.allow(cell, digit -> digit >= 1 && digit <= group.size());
      IntStream.rangeClosed(1, group.size())
          .filter(target -> !group.get(target - 1).equals(cell))
          .forEach(
              target ->
                  script.relate(
                      "index",
                      (own, there) -> own != target || there == place,
                      List.of(List.of(cell, group.get(target - 1)))));
    }
    return true;
  }
}
