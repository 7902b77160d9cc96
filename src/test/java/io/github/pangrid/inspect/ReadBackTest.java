package io.github.pangrid.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.github.pangrid.Samples;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReadBackTest {
  private static final Cell CELL = new Cell(2, 2);
  private static final Point AT = CELL.center();
  private static final Color BLUE = Color.rgb(0x2060ff);
  private static final Shape DISC = Shape.circle(AT, 0.7, Paint.filled(BLUE));
  private static final Shape SPECK = Shape.circle(AT, 0.2, Paint.filled(Color.WHITE));
  private static final Text FIVE = Text.of("5", AT, 0.5, Color.BLACK);

  private static final List<Loss> APPROXIMATED =
      List.of(new Loss(Loss.Kind.APPROXIMATED, "odd", 1, List.of(CELL), "It has moved."));

  private static Path line(Color color, double width) {
    return new Path(
        Outline.through(List.of(AT.plus(-0.4, 0), AT.plus(0.4, 0))), Paint.stroked(color, width));
  }

  private static Path arrow(int way) {
    return new Path(
        Outline.through(List.of(AT.plus(-0.3 * way, 0), AT.plus(0.3 * way, 0))),
        Paint.stroked(Color.BLACK, 0.04),
        Head.open(0.3));
  }

  private static Puzzle drawn(List<Figure> figures, Clue... clues) {
    return Samples.sudoku(6, clues)
        .marks(figures.stream().map(figure -> new Mark(figure, Layer.TOP)).toList())
        .build();
  }

  static Stream<Arguments> spoiled() {
    Path plain = line(BLUE, 0.05);
    Path wall =
        new Path(
            Outline.through(List.of(new Point(1, 1), new Point(2, 1))),
            Paint.stroked(Color.BLACK, 0.08));
    Text left = Text.of("1", AT.plus(-0.2, 0), 0.3, Color.BLACK);
    return Stream.of(
        argumentSet("white ink is gone", List.of(DISC, SPECK), List.of(DISC)),
        argumentSet(
            "white ink lies on top",
            List.of(line(Color.WHITE, 0.3), plain),
            List.of(plain, line(Color.WHITE, 0.3))),
        argumentSet("another colour", List.of(plain), List.of(line(Color.rgb(0x20c020), 0.05))),
        argumentSet(
            "a pale tint is gone",
            List.of(DISC.painted(Paint.filled(Color.rgb(0xeeeeee)))),
            List.of()),
        argumentSet(
            "dashes are gone",
            List.of(new Path(plain.outline(), plain.paint().withDash(List.of(0.1), 0))),
            List.of(plain)),
        argumentSet("a wall is a grid line", List.of(wall), List.of()),
        argumentSet("an arrow turns round", List.of(arrow(1)), List.of(arrow(-1))),
        argumentSet("another digit", List.of(FIVE), List.of(Text.of("6", AT, 0.5, Color.BLACK))),
        argumentSet("a digit is covered", List.of(DISC, FIVE), List.of(FIVE, DISC)),
        argumentSet("a covered digit shows", List.of(FIVE, DISC), List.of(DISC, FIVE)),
        argumentSet(
            "two digits are overprinted",
            List.of(left, Text.of("2", AT.plus(0.1, 0), 0.3, Color.BLACK)),
            List.of(left, Text.of("2", left.at(), 0.3, Color.BLACK))));
  }

  @ParameterizedTest
  @MethodSource("spoiled")
  void aSpoiledPictureIsFoundUnlessALossNamesItsCell(List<Figure> before, List<Figure> after) {
    assertThat(ReadBack.unreported(drawn(before), drawn(after), List.of()))
        .flatExtracting(Difference::cells)
        .contains(CELL);
    assertThat(Diff.between(drawn(before), drawn(after))).isNotEmpty();
    assertThat(ReadBack.unreported(drawn(before), drawn(after), lossAt(CELL))).isEmpty();
    assertThat(ReadBack.unreported(drawn(before), drawn(after), lossAt(new Cell(2, 4))))
        .isNotEmpty();
    assertThat(ReadBack.unreported(drawn(before), drawn(after), lossAt())).isNotEmpty();
  }

  private static List<Loss> lossAt(Cell... cells) {
    return List.of(new Loss(Loss.Kind.DROPPED, "mark", 1, List.of(cells), "It is gone."));
  }

  static Stream<Arguments> vanished() {
    Path plain = line(BLUE, 0.1);
    Text left = Text.of("1", AT.plus(-0.2, 0), 0.3, Color.BLACK);
    return Stream.of(
        argumentSet("a text", drawn(List.of(FIVE)), drawn(List.of())),
        argumentSet("a line", drawn(List.of(plain)), drawn(List.of(line(Color.WHITE, 0.1)))),
        argumentSet(
            "a speck on a disc",
            drawn(List.of(DISC, Shape.circle(AT, 0.2, Paint.filled(Color.rgb(0xff0000))))),
            drawn(List.of(DISC))),
        argumentSet(
            "a clue",
            drawn(List.of(), new Clue.Marker(Clue.Marker.Kind.ODD, CELL)),
            drawn(List.of(DISC))),
        argumentSet(
            "an overprinted digit",
            drawn(List.of(left, Text.of("2", AT.plus(0.1, 0), 0.3, Color.BLACK))),
            drawn(List.of(left, Text.of("2", left.at(), 0.3, Color.BLACK)))));
  }

  @ParameterizedTest
  @MethodSource("vanished")
  void anApproximationExcusesNothingThatIsGone(Puzzle before, Puzzle after) {
    assertThat(ReadBack.unreported(before, after, APPROXIMATED))
        .flatExtracting(Difference::cells)
        .contains(CELL);
    assertThat(ReadBack.unreported(before, after, lossAt(CELL))).isEmpty();
  }

  @Test
  void anApproximationExcusesAnotherSizeOrPlace() {
    Puzzle before = drawn(List.of(DISC, Text.of("5", AT.plus(-0.3, -0.3), 0.15, Color.BLACK)));
    Puzzle after = drawn(List.of(Shape.circle(AT, 0.3, DISC.paint()), FIVE));
    assertThat(ReadBack.unreported(before, after, List.of())).hasSizeGreaterThan(1);
    assertThat(ReadBack.unreported(before, after, APPROXIMATED)).isEmpty();
  }

  @Test
  void aDifferenceIsWordedForDiffAndForALink() {
    Puzzle before =
        drawn(List.of(line(BLUE, 0.1))).toBuilder().givens(Map.of(new Cell(5, 5), "1")).build();
    Puzzle after =
        drawn(List.of(), Clue.Global.ANTI_KING).toBuilder()
            .givens(Map.of(new Cell(5, 5), "2"))
            .build();
    assertThat(Diff.between(before, after))
        .extracting(Difference::message, Difference::asChange)
        .containsExactly(
            tuple("\"1\" in A, \"2\" in B", "has the given \"2\" in place of \"1\""),
            tuple("only in B", "adds the rule \"anti-king\""),
            tuple("a line in blue (#2060ff) only in A", "lacks a line in blue (#2060ff)"));
  }

  @Test
  void aThinnerLineAndANearbyShadeAreTheSameClue() {
    assertThat(
            ReadBack.unreported(
                drawn(List.of(line(BLUE, 0.2))),
                drawn(List.of(line(Color.rgb(0x4080ff), 0.1))),
                List.of()))
        .isEmpty();
  }

  @Test
  void aClueThatTheToolKnowsIsStillLookedFor() {
    Clue odd = new Clue.Marker(Clue.Marker.Kind.ODD, CELL);
    Shape cover = Shape.box(AT, 0.9, 0.9, Paint.filled(Color.WHITE));
    assertThat(ReadBack.unreported(drawn(List.of(), odd), drawn(List.of(cover), odd), List.of()))
        .flatExtracting(Difference::cells)
        .containsOnly(CELL);
  }

  @Test
  void aRuleThatTheLinkAddsIsFound() {
    assertThat(
            ReadBack.unreported(
                drawn(List.of()), drawn(List.of(), Clue.Global.ANTI_KING), List.of()))
        .extracting(Difference::what)
        .containsExactly("anti-king");
  }
}
