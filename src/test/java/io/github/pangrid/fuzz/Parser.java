package io.github.pangrid.fuzz;

import io.github.pangrid.Damage;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Our own parsers, each with the texts that it starts from. Only a result or a {@link
 * PangridException} may come out of one.
 */
enum Parser implements Named {
  LINKS(
      text -> Jobs.convert(text),
      () ->
          Stream.of(Damage.values())
              .flatMap(
                  damage ->
                      Samples.LINKS.stream()
                          .map(
                              format ->
                                  damage.to(
                                      Pangrid.write(Samples.sudoku(4).build(), format).text())))),
  LZ_STRING(
      text -> Jobs.convert("https://sudokupad.app/sclN4" + text),
      () -> payloads(Format.SUDOKUPAD).map(json -> LzString.compress(json).substring(2))),
  COMPACT(
      text -> Jobs.convert("https://sudokupad.app/scl" + LzString.compress("{" + text)),
      () ->
          Stream.of(
              "id:'a',ce:[[{v:1},{}],[,{cm:[1,2]}]],re:[[[0,0],[0,1]]],ca:[{ce:[[0,0]],v:'t:"
                  + " x'}],l:[{wp:[[0.5,0.5],[1.5,1.5]],c:#F,th:2}],o:[{ct:[1,1],w:0.5,h:0.5,c1:CFCFCF,r:t,te:\"x\"}]}")),
  PENPA(text -> Jobs.convert(Jobs.penpa(text)), () -> payloads(Format.PENPA)),
  PATH_DATA(
      text ->
          Jobs.convert(
              Samples.json("{`cells`:[[{}]],`lines`:[{`color`:`#000`,`d`:")
                  + Json.write(Json.array().add(text).path(0))
                  + "}]}"),
      () -> Stream.of("M1 2L3 4h5v6C1 2 3 4 5 6s1 2 3 4Q1 2 3 4t5 6A9 8 30 1 0 20 1e1z")),
  PUZZLINK(
      text -> Jobs.convert("https://puzz.link/p?" + text),
      () ->
          GenreTable.rows().stream()
              .map(
                  row ->
                      row.id()
                          + (row.id().equals("slalom") ? "/v:/d" : "")
                          + "/4/4/ag.g-fbhci/a/b")),
  READERS(
      text -> Jobs.convert(text),
      () ->
          Stream.of(
                  payloads(Format.FPUZZLES),
                  payloads(Format.SUDOKUPAD),
                  payloads(Format.SUDOKUMAKER),
                  fixtures().map(puzzle -> Pangrid.write(puzzle, Format.JSON).text()),
                  Stream.of(
                      "1..4.2..........",
                      Samples.text(Samples.FIXTURES.resolve("sudokumaker.json"))))
              .flatMap(texts -> texts)),
  PICTURE(Jobs::convertWithBackground, () -> Stream.of(Jobs.background())),
  RULES(
      Jobs::recognise,
      () ->
          Stream.of("every-variant", "every-clue", "every-unseen-rule")
              .flatMap(
                  name ->
                      new MissingRules(Samples.fixture(name)).sentences(clue -> true).stream())),
  LISTS(
      Jobs::list,
      () ->
          Stream.of(
              "id;title;link\n1;\"A \"\"b\"\"\";" + Jobs.LINK + "\n2;c;1..4.2..........",
              "# Mine\n| puzzle | solution |\n|---|---|\n| [a]("
                  + Jobs.LINK
                  + ") | 1234341221434321 |",
              "1,,,4\n,2,,\n,,,\n,,,\n",
              "{\"id\":1,\"link\":\"" + Jobs.LINK + "\"}\n{\"puzzles\":[\"x\"]}",
              "<html><body><h2>A</h2><p>Rules: none.</p><a href=\""
                  + Jobs.LINK
                  + "\">play</a></body></html>")),
  BOOK(
      Jobs::table,
      () ->
          Stream.of("section,link,points,code\nA,1..4.2..........,\"2,5\",\"row 2, column 3\"\n")),
  MARKDOWN(
      Jobs::introduce,
      () ->
          Stream.of(
              Samples.text(Path.of("docs/sample-book/intro.md")),
              "| a | *b* |\n|:--|--:|\n| 1 | `2`<br> |\n\n> - ![x](y)\n")),
  ANSWERS(
      Jobs::answer,
      () ->
          Stream.of(
              "1234341221434321\nrows 1 and 3",
              "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1\nZeile 2, Spalte 4"));

  private final Consumer<String> job;
  private final Supplier<Stream<String>> seeds;

  Parser(Consumer<String> job, Supplier<Stream<String>> seeds) {
    this.job = job;
    this.seeds = seeds;
  }

  private static Stream<Puzzle> fixtures() {
    return Stream.of(
            "classic",
            "every-variant",
            "every-pencil-clue",
            "every-unseen-rule",
            "every-clue",
            "every-mark",
            "fog",
            "loop",
            "tile-mover",
            "cycles-small")
        .map(Samples::fixture);
  }

  private static Stream<String> payloads(Format format) {
    return fixtures()
        .map(
            puzzle ->
                Samples.payload(
                    Pangrid.write(puzzle, format, WriteOptions.DEFAULTS.withEditable(true))
                        .text()));
  }

  List<String> seeds() {
    return seeds.get().toList();
  }

  /** Whether the text was accepted. */
  boolean take(String text) {
    try {
      job.accept(text);
      return true;
    } catch (PangridException refusal) {
      return false;
    }
  }
}
