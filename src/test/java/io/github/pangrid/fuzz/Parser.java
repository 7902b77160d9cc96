package io.github.pangrid.fuzz;

import io.github.pangrid.Damage;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Our own parsers, each with the texts that it starts from. Only a result or a {@link
 * PangridException} may come out of one.
 */
enum Parser implements Named {
  LINKS(
      text -> text,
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
      text -> "https://sudokupad.app/sclN4" + text,
      () -> payloads(Format.SUDOKUPAD).map(json -> LzString.compress(json).substring(2))),
  COMPACT(
      text -> "https://sudokupad.app/scl" + LzString.compress("{" + text),
      () ->
          Stream.of(
              "id:'a',ce:[[{v:1},{}],[,{cm:[1,2]}]],re:[[[0,0],[0,1]]],ca:[{ce:[[0,0]],v:'t:"
                  + " x'}],l:[{wp:[[0.5,0.5],[1.5,1.5]],c:#F,th:2}],o:[{ct:[1,1],w:0.5,h:0.5,c1:CFCFCF,r:t,te:\"x\"}]}")),
  PENPA(
      text -> "https://swaroopg92.github.io/penpa-edit/#m=edit&p=" + Deflate.compress(text),
      () -> payloads(Format.PENPA)),
  PATH_DATA(
      text ->
          Samples.json("{`cells`:[[{}]],`lines`:[{`color`:`#000`,`d`:")
              + Json.write(Json.array().add(text).path(0))
              + "}]}",
      () -> Stream.of("M1 2L3 4h5v6C1 2 3 4 5 6s1 2 3 4Q1 2 3 4t5 6A9 8 30 1 0 20 1e1z")),
  PUZZLINK(
      text -> "https://puzz.link/p?" + text,
      () ->
          GenreTable.rows().stream()
              .map(
                  row ->
                      row.id()
                          + (row.id().equals("slalom") ? "/v:/d" : "")
                          + "/4/4/ag.g-fbhci/a/b")),
  READERS(
      text -> text,
      () ->
          Stream.of(
                  payloads(Format.FPUZZLES),
                  payloads(Format.SUDOKUPAD),
                  fixtures().map(puzzle -> Pangrid.write(puzzle, Format.JSON).text()),
                  Stream.of(
                      "1..4.2..........",
                      Samples.text(Samples.FIXTURES.resolve("sudokumaker.json"))))
              .flatMap(texts -> texts));

  private final UnaryOperator<String> asInput;
  private final Supplier<Stream<String>> seeds;

  Parser(UnaryOperator<String> asInput, Supplier<Stream<String>> seeds) {
    this.asInput = asInput;
    this.seeds = seeds;
  }

  private static Stream<Puzzle> fixtures() {
    return Stream.of(
            "classic", "every-clue", "every-mark", "fog", "loop", "tile-mover", "cycles-small")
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

  /**
   * What is read is also written, in one format that the text picks. Returns whether it was read.
   */
  boolean take(String text) {
    Puzzle puzzle;
    try {
      puzzle = Pangrid.read(asInput.apply(text));
    } catch (PangridException refusal) {
      return false;
    }
    List<Format> formats =
        List.of(
            Format.JSON,
            Format.FPUZZLES,
            Format.PENPA,
            Format.SUDOKUPAD,
            Format.PUZZLINK,
            Format.SVG);
    try {
      Pangrid.write(
          puzzle,
          formats.get(Math.floorMod(text.hashCode(), formats.size())),
          WriteOptions.DEFAULTS.withMonochrome(text.length() % 2 == 0));
    } catch (PangridException refusal) {
      return true;
    }
    return true;
  }
}
