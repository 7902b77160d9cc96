package io.github.pangrid;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Variant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes puzzles of random clues and drawing. They need not be solvable. */
public final class RandomPuzzles {
  private static final List<Color> COLORS =
      IntStream.of(0x000000, 0xcccccc, 0xe6261f, 0x34bbe6, 0xa3e048, 0xf7d038)
          .mapToObj(Color::rgb)
          .toList();

  private final Random random;
  private final int size;
  private final Set<Cell> tinted = new HashSet<>();

  public RandomPuzzles(long seed) {
    random = new Random(seed);
    size = pick(List.of(4, 6, 9));
  }

  public Puzzle next() {
    Puzzle.Builder puzzle =
        Samples.sudoku(
                size,
                Stream.generate(this::clue)
                    .filter(this::isInPlainSight)
                    .limit(random.nextInt(8))
                    .distinct()
                    .toArray(Clue[]::new))
            .marks(Stream.generate(this::mark).limit(random.nextInt(5)).toList())
            .metadata(
                Metadata.NONE
                    .with(Metadata.Field.TITLE, pick(List.of("", "A, B", "数独 <b>")))
                    .with(
                        Metadata.Field.RULES,
                        pick(
                            List.of(
                                "",
                                "Normal sudoku rules apply.",
                                "Purple lines are renban lines."))))
            .fog(random.nextInt(6) == 0 ? new Fog(List.of(cell()), true, List.of()) : null);
    Map<Cell, String> digits = Solutions.ofPlainSudoku(Samples.sudoku(size).build(), 1).get(0);
    Cell given = cell();
    return puzzle
        .givens(Map.of(given, digits.get(given)))
        .solution(random.nextInt(3) == 0 ? Solution.ofDigits(digits) : Solution.NONE)
        .build();
  }

  private Clue clue() {
    return pick(
        Kinds.at(cell(), size).stream()
            .filter(clue -> !(clue instanceof Clue.Latin) && clue != Clue.Global.DISTINCT_REGIONS)
            .filter(clue -> !(clue instanceof Clue.Pencil))
            .filter(this::isOnTheBoard)
            .toList());
  }

  /** A tint under an opaque one cannot be seen, and yet {@code diff} would miss it. */
  private boolean isInPlainSight(Clue clue) {
    boolean tints =
        clue instanceof Clue.Area
            || clue instanceof Clue.Shading
            || clue instanceof Clue.Cycle
            || clue instanceof Clue.Clone;
    return !tints || (Collections.disjoint(tinted, clue.cells()) && tinted.addAll(clue.cells()));
  }

  /** Some samples reach two cells on from their first. */
  private boolean isOnTheBoard(Clue clue) {
    List<Cell> cells =
        clue instanceof Partition partition
            ? partition.together().stream().flatMap(List::stream).toList()
            : clue instanceof Variant ? clue.cells() : List.of();
    return cells.stream().allMatch(Grid.sudoku(size)::contains);
  }

  private Mark mark() {
    Point at = point();
    Figure figure =
        switch (random.nextInt(5)) {
          case 0 ->
              Text.of(
                  pick(List.of("7", "AB", "★")), at, 0.3 + random.nextInt(4) / 10.0, pick(COLORS));
          case 1 ->
              Shape.circle(
                  at, 0.2 + random.nextInt(8) / 10.0, Paint.of(pick(COLORS), pick(COLORS), 0.03));
          case 2 -> Shape.box(at, 0.3 + random.nextInt(12) / 10.0, 0.6, Paint.filled(pick(COLORS)));
          case 3 ->
              new Figure.Path(
                  Outline.through(List.of(at, point(), point())),
                  Paint.stroked(pick(COLORS), 0.03 + random.nextInt(3) / 10.0));
          default -> Symbol.of(pick(List.of("star", "tri", "ox_B")), 2, at);
        };
    return new Mark(figure, pick(List.of(Layer.UNDERLAY, Layer.LINES, Layer.OVERLAY)));
  }

  private Point point() {
    return cell().center().plus(pick(List.of(0.0, 0.0, 0.5, 0.17)), pick(List.of(0.0, 0.5)));
  }

  private Cell cell() {
    return new Cell(1 + random.nextInt(size - 1), 1 + random.nextInt(size - 1));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
