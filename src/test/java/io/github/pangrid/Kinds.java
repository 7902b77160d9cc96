package io.github.pangrid;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Variant;
import io.github.pangrid.model.Variant.Form;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A clue of every kind in the model. A new constant is here unasked, and a new record fails every
 * test that uses these until it has a row.
 */
public final class Kinds {
  private final Cell cell;
  private final int size;

  private Kinds(Cell cell, int size) {
    this.cell = cell;
    this.size = size;
  }

  /** They lie in the four cells from {@code cell} on, on a sudoku of this size. */
  public static List<Clue> at(Cell cell, int size) {
    Map<Class<?>, Stream<? extends Clue>> rows = new Kinds(cell, size).rows();
    return Stream.of(Clue.class.getPermittedSubclasses())
        .<Clue>flatMap(family -> requireNonNull(rows.get(family), "no sample of " + family))
        // The compiler lists the records in no set order.
        .sorted(Comparator.comparingInt(clue -> Catalogue.types().indexOf(clue.type())))
        .toList();
  }

  private Map<Class<?>, Stream<? extends Clue>> rows() {
    Cell below = cell.plus(1, 0);
    List<Cell> path = List.of(cell, cell.plus(0, 1), cell.plus(1, 1));
    List<Cell> row = Cell.block(new Cell(cell.row(), 1), new Cell(cell.row(), size));
    Cell last = new Cell(size, size);
    return Map.ofEntries(
        entry(Clue.Latin.class, Stream.of(new Clue.Latin(new Cell(1, 1), last))),
        entry(Clue.Global.class, Stream.of(Clue.Global.values())),
        entry(Clue.Diagonal.class, Stream.of(new Clue.Diagonal(new Cell(1, 1), last))),
        entry(
            Clue.Cage.class,
            Stream.of(new Clue.Cage(path, 8, "", true), new Clue.Cage(path, null, "<9", false))),
        entry(
            Clue.Area.class,
            each(
                Clue.Area.Kind.values(),
                kind -> new Clue.Area(kind, kind == Clue.Area.Kind.EXTRA_REGION ? row : path))),
        entry(
            Clue.Shading.class,
            Stream.of(new Clue.Shading(List.of(cell), List.of(Color.rgb(0xffffb0)), ""))),
        entry(Clue.Tile.class, Stream.of(new Clue.Tile(cell, 2))),
        entry(
            Clue.Cycle.class,
            each(
                Clue.Cycle.Rule.values(),
                rule -> new Clue.Cycle(List.of(cell, below), rule, Clue.Cycle.Direction.VERTICAL))),
        entry(
            Clue.Line.class,
            each(Clue.Line.Kind.values(), kind -> new Clue.Line(kind, path, null))),
        entry(Clue.Arrow.class, Stream.of(new Clue.Arrow(List.of(cell), List.of(path)))),
        entry(
            Clue.Pair.class,
            each(
                Clue.Pair.Kind.values(),
                kind -> new Clue.Pair(kind, cell, below, kind == Clue.Pair.Kind.XV ? 5 : null))),
        entry(
            Clue.Quadruple.class,
            Stream.of(new Clue.Quadruple(Cell.block(cell, cell.plus(1, 1)), List.of("1", "3")))),
        entry(
            Clue.Marker.class,
            each(Clue.Marker.Kind.values(), kind -> new Clue.Marker(kind, cell))),
        entry(Clue.Candidates.class, Stream.of(new Clue.Candidates(cell, List.of("1", "3")))),
        entry(Clue.Outside.class, each(Clue.Outside.Kind.values(), this::outside)),
        entry(Clue.Clone.class, Stream.of(new Clue.Clone(List.of(cell), List.of(cell.plus(1, 1))))),
        entry(
            Clue.Pencil.class,
            Stream.concat(
                Stream.of(new Genre("yajilin")), each(PencilClue.Kind.values(), this::pencil))),
        entry(Clue.General.class, variants(path)),
        entry(Clue.Hidden.class, hidden(below)),
        entry(
            Clue.Custom.class,
            Stream.of(new Clue.Custom("sudokumaker", "Mine", "{\"type\":1000}"))),
        entry(Clue.Unknown.class, Stream.of(new Clue.Unknown("from-a-later-release", "{}"))));
  }

  private Clue pencil(PencilClue.Kind kind) {
    List<Place> here = List.of(Place.of(cell));
    return switch (kind) {
      case NUMBER, ROOM_NUMBER -> new PencilClue(kind, here, "", null, List.of("12"));
      case LETTER -> new PencilClue(kind, here, "", null, List.of("B"));
      case ARROW_NUMBER -> new PencilClue(kind, here, "", Heading.LEFT, List.of("2"));
      case NUMBER_LIST -> new PencilClue(kind, here, "", null, List.of("1", "?"));
      case POINTER -> new PencilClue(kind, here, "", Heading.UP, List.of());
      case CIRCLE -> new PencilClue(kind, here, "black", null, List.of());
      case TOKEN -> new PencilClue(kind, here, "tree", null, List.of());
      case TERRAIN -> new PencilClue(kind, here, "ice", null, List.of());
      case BORDER ->
          new PencilClue(kind, List.of(Place.between(cell, cell.plus(1, 0))), "", null, List.of());
      case TRACK -> new PencilClue(kind, here, "", null, List.of("┌"));
      case CURVE -> new PencilClue(kind, here, "", null, List.of("┌╴", "└╴"));
    };
  }

  private Stream<Clue> hidden(Cell below) {
    return Stream.of(
        new ModifierCells(2, 1, 0, ModifierCells.Placement.DIFFERENT_DIGITS, List.of()),
        new Partition(
            Partition.Kind.YIN_YANG,
            List.of(),
            List.of(List.of(cell, below)),
            List.of(cell),
            List.of()),
        new Partition(
            Partition.Kind.CHAOS_CONSTRUCTION,
            List.of(List.of(cell, below.plus(0, 2))),
            List.of(List.of(cell, below)),
            List.of(),
            List.of()));
  }

  private Stream<Clue> variants(List<Cell> path) {
    List<Cell> block = Cell.block(cell, cell.plus(1, 1));
    List<Cell> other = List.of(cell.plus(2, 0), cell.plus(2, 1));
    List<List<Integer>> groups = List.of(List.of(1, 2), List.of(3, 4));
    Condition prime = new Condition(Measure.SUM, Condition.Test.PRIME, List.of(), false);
    return Stream.of(
            Stream.<Clue>of(
                new Variant.Total(Form.CAGE, path, "12", Condition.of(Measure.PRODUCT, 12)),
                new Variant.Relation(Form.LINE, path, "", 2, prime),
                new Variant.Neighbours(
                    Variant.Neighbours.Reach.SIDE,
                    Condition.of(Measure.SUM, 7).opposite(),
                    List.of("xv")),
                new Variant.Counter(List.of(cell), Measure.MEAN, Form.ARROW, path.subList(1, 3)),
                new Variant.Mix(path, groups),
                new Variant.Mix(List.of(), groups),
                new Variant.LetterValues(
                    List.of(cell, cell.plus(1, 2), cell.plus(2, 1)), List.of("A", "A", "B"), true)),
            each(
                Variant.Sums.Kind.values(),
                kind ->
                    new Variant.Sums(
                        kind,
                        kind == Variant.Sums.Kind.RISING_SUMS ? Form.CAGE : Form.LINE,
                        List.of(path, other))),
            each(
                Variant.Contents.Kind.values(),
                kind ->
                    switch (kind) {
                      case NO_REPEATS -> new Variant.Contents(kind, Form.LINE, path, List.of());
                      case COUNTING_CIRCLES ->
                          new Variant.Contents(kind, Form.CIRCLES, path, List.of());
                      case MAGIC_SQUARE ->
                          new Variant.Contents(kind, Form.SHADING, block, List.of());
                      case LOOK_AND_SAY ->
                          new Variant.Contents(kind, Form.CAGE, path, List.of(1, 3));
                      case OUTSIDE_DIGITS ->
                          new Variant.Contents(
                              kind,
                              Form.OUTSIDE,
                              Cell.block(new Cell(1, cell.col()), new Cell(3, cell.col())),
                              List.of(1, 3));
                      case ANTI_QUADRUPLE ->
                          new Variant.Contents(kind, Form.DOT, block, List.of(1));
                    }))
        .flatMap(clues -> clues);
  }

  private Clue outside(Clue.Outside.Kind kind) {
    Heading heading = kind == Clue.Outside.Kind.LITTLE_KILLER ? Heading.DOWN_RIGHT : Heading.DOWN;
    return new Clue.Outside(kind, new Cell(0, cell.col()), heading, 3, "");
  }

  private static <K> Stream<Clue> each(K[] kinds, Function<K, Clue> sample) {
    return Stream.of(kinds).map(sample);
  }
}
