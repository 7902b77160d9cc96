package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.pangrid.batch.Formats;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FixtureTest {
  /** The tools that take any drawing, unlike one that holds only whole genres. */
  static final List<Format> TOOLS =
      Formats.tools().stream()
          .filter(
              tool ->
                  catchThrowableOfType(
                          PangridException.class,
                          () -> Pangrid.write(Samples.fixture("every-mark"), tool))
                      == null)
          .toList();

  static List<String> names() throws IOException {
    try (Stream<Path> folders = Files.list(Samples.FIXTURES)) {
      return folders
          .filter(folder -> Files.exists(folder.resolve("puzzle.json")))
          .map(folder -> folder.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void filesAreWhatPangridWrites(String name) throws IOException {
    Puzzle puzzle = Samples.fixture(name);
    Path folder = Samples.FIXTURES.resolve(name);
    Golden.check(
        folder.resolve("puzzle.json"), Pangrid.write(puzzle, Format.JSON).text(), text -> text);
    String recipe = puzzle.metadata().get(Metadata.Field.SOLUTION_CODE);
    if (!recipe.isEmpty()) {
      Golden.check(
          folder.resolve("code.txt"),
          Review.of(puzzle, puzzle.solution()).code(recipe, puzzle.grid(), warning -> {}) + "\n",
          text -> text);
    }
    Golden.check(
        folder.resolve("puzzle.svg"), Pangrid.write(puzzle, Format.SVG).text(), text -> text);
    for (Format format : TOOLS) {
      // Two builds of zlib may pack one text differently.
      Golden.check(
          folder.resolve(format + ".txt"),
          Pangrid.write(puzzle, format).text() + "\n",
          link -> Samples.payload(link.strip()) + Samples.answerKey(link.strip()));
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void jsonIsValid(String name) {
    assertThat(PuzzleSchema.errors(Pangrid.write(Samples.fixture(name), Format.JSON).text()))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("names")
  void linksSurviveTheirOwnFormat(String name) {
    for (Format format : TOOLS) {
      Puzzle once = Samples.through(Samples.fixture(name), format);
      // The link keeps its fog, but its site does not show it.
      assertThat(Pangrid.write(once, format).losses())
          .as(format.id())
          .filteredOn(loss -> loss.kind().changesPuzzle())
          .extracting(Loss::what)
          .isEqualTo(format == Format.FPUZZLES && once.fog() != null ? List.of("fog") : List.of());
      assertThat(Samples.through(once, format).isSameAs(once)).as(format.id()).isTrue();
    }
  }

  @Test
  void samplersUseEveryKindOfClueAndFigure() {
    assertThat(
            Stream.of(Samples.FIXTURES.toFile().list())
                .filter(name -> Files.exists(Samples.FIXTURES.resolve(name).resolve("puzzle.json")))
                .flatMap(name -> Samples.fixture(name).annotations().stream()))
        .extracting(Annotation::type)
        .containsAll(Catalogue.types());
    assertThat(
            Samples.fixture("every-mark").marks().stream()
                .<Class<?>>map(mark -> mark.figure().getClass()))
        .contains(Figure.class.getPermittedSubclasses());
  }

  @Test
  void symbolSheetShowsTheWholeTable() throws IOException {
    List<String> names = List.copyOf(Symbols.names());
    int rows = (names.size() + 2) / 3;
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      int column = i / rows;
      Point start = new Point(column * 19 + 4.5, i % rows * 1.3 + 1.7);
      String name = names.get(i);
      marks.add(
          new Mark(
              Text.of(name, start.plus(-0.7, 0), 0.4, Color.BLACK).aligned(Text.Align.END),
              Layer.OVERLAY));
      for (int variant : Symbols.variants(name)) {
        Point at = start.plus(variant * 1.05, 0);
        Symbol symbol =
            new Symbol(
                name,
                List.of(variant),
                Point.ORIGIN,
                "1234".substring(0, name.startsWith("arrow") ? 1 : 4),
                null,
                1,
                0,
                false);
        Box box = Symbols.expand(symbol).stream().map(Box::of).reduce(Box::with).orElseThrow();
        double scale =
            Math.min(
                1,
                0.55
                    / Stream.of(-box.left(), -box.top(), box.right(), box.bottom())
                        .max(Double::compare)
                        .orElseThrow());
        marks.add(new Mark(Shape.box(at, 1, 1, Paint.filled(Color.rgb(0xeef2f6))), Layer.UNDERLAY));
        marks.add(
            new Mark(
                new Symbol(name, symbol.variants(), at, symbol.text(), null, scale, 0, false),
                Layer.OVERLAY));
        marks.add(
            new Mark(
                Text.of("" + variant, new Point(at.x(), 0.6), 0.4, Color.BLACK), Layer.OVERLAY));
      }
    }
    Grid blank =
        Grid.square(1, 1).withRuling(new Ruling(Ruling.Lines.NONE, false, false, false, Set.of()));
    Puzzle sheet = Puzzle.builder(blank).marks(marks.stream().distinct().toList()).build();
    Golden.check(
        Path.of("docs/symbols.svg"), Pangrid.write(sheet, Format.SVG).text(), text -> text);
  }

  @Test
  void theGalleryShowsEveryClueInMonochrome() throws IOException {
    Golden.check(
        Path.of("docs/monochrome.svg"),
        Pangrid.write(
                Samples.fixture("every-clue"),
                Format.SVG,
                WriteOptions.DEFAULTS.withMonochrome(true))
            .text(),
        text -> text);
  }
}
