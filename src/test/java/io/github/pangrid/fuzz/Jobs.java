package io.github.pangrid.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.book.BookRow;
import io.github.pangrid.book.BookTable;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Percent;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.explain.WrittenRules;
import io.github.pangrid.link.Network;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.rules.CodeLines;
import io.github.pangrid.rules.TypedSolution;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** What users do with each sort of text. Nothing here uses the network. */
final class Jobs {
  static final String LINK = Pangrid.write(Samples.sudoku(4).build(), Format.FPUZZLES).text();

  private static final List<Format> FORMATS =
      Stream.of(Format.values()).filter(format -> format.isWritable() && format.isText()).toList();
  private static final Intake INTAKE =
      new Intake(
          ReadOptions.DEFAULTS,
          new Network(Map.of("PANGRID_CACHE", "target/no-cache"), true, Pangrid::read),
          InputStream.nullInputStream(),
          note -> {});
  private static final Puzzle SMALL = Samples.sudoku(4).build();
  private static final String DRAWN =
      Samples.sudokuPad(
          4,
          "`lines`:[{`wayPoints`:[[0.5,0.5],[0.5,2.5]],`color`:`#e33`,`thickness`:9},{`wayPoints`:[[1.5,0.5],[1.5,1.5]],`color`:`#aaa`,`thickness`:9}],`cages`:[{`cells`:[[2,0],[2,1]],`value`:`6`},{`cells`:[[3,2]],`value`:`A`}],`overlays`:[{`center`:[1.5,0.5],`width`:0.8,`height`:0.8,`rounded`:true,`backgroundColor`:`#aaa`},{`center`:[3,1],`width`:0.4,`height`:0.4,`rounded`:true,`borderColor`:`#000`,`text`:`12`},{`center`:[2.5,2],`width`:0.3,`height`:0.3,`text`:`X`},{`center`:[-0.5,0.5],`width`:0.3,`height`:0.3,`text`:`3`}]");
  private static final String PENPA =
      Samples.payload(Pangrid.write(Samples.fixture("every-mark"), Format.PENPA).text());

  /** The field of a Penpa+ link that holds its background. */
  private static final String IMAGE = PENPA.lines().findFirst().orElseThrow().split(",", -1)[21];

  private Jobs() {}

  /** What is read is also written, in one format that the text picks. */
  static void convert(String text) {
    Puzzle puzzle = Pangrid.read(text);
    try {
      Pangrid.write(
          puzzle,
          FORMATS.get(Math.floorMod(text.hashCode(), FORMATS.size())),
          WriteOptions.DEFAULTS.withMonochrome(text.length() % 2 == 0));
    } catch (PangridException doesNotFit) {
      // It was read, which is all that a seed must be.
    }
  }

  static String background() {
    return Percent.decode(image().path("url").stringValue());
  }

  /** Penpa+ doubles a z. */
  private static ObjectNode image() {
    return (ObjectNode) Json.parse(Deflate.decompress(IMAGE.replace("zZ", "z")));
  }

  static void convertWithBackground(String svg) {

    String field = Deflate.compress(Json.write(image().put("url", svg))).replace("z", "zZ");
    convert(penpa(PENPA.replace(IMAGE, field)));
  }

  static String penpa(String payload) {
    return "https://swaroopg92.github.io/penpa-edit/#m=edit&p=" + Deflate.compress(payload);
  }

  static void recognise(String rules) {
    Puzzle puzzle = Pangrid.read(DRAWN, ReadOptions.DEFAULTS.withRules(rules), warning -> {});
    Unexplained.in(WrittenRules.addedTo(puzzle, warning -> {}));
  }

  static void list(String text) {
    try {
      INTAKE.eachInText(text, item -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void table(String text) {
    try {
      for (BookRow row :
          BookTable.read(
              Path.of("book.csv"), new ByteArrayInputStream(text.getBytes(UTF_8)), warning -> {})) {
        // A row may name any file, so its link is left unread.
        BookRow.points(row.cells().getOrDefault("points", ""));
        CodeLines.of(row.cells().getOrDefault("code", "row 1"), SMALL.grid());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void introduce(String markdown) {
    Booklet.DEFAULTS.withIntro(markdown).print(List.of(SMALL));
  }

  /** The first line is a typed solution, and the rest describes a code. */
  static void answer(String text) {
    String[] parts = text.split("\n", 2);
    CodeLines.of(parts[parts.length - 1], SMALL.grid());
    TypedSolution.into(SMALL, parts[0], warning -> {});
  }
}
