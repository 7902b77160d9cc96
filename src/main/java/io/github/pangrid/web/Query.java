package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.Edits;
import io.github.pangrid.batch.Formats;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.codec.PaperSize;
import io.github.pangrid.model.Metadata;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request's parameters, which are named as the command line's options are. A name or a value that
 * is not known throws {@link IllegalArgumentException}.
 */
final class Query {
  private static final Set<String> NAMES =
      Set.of(
          ("to edit editors"
                  + " title author rules genre solution code solve write-rules no-solution"
                  + " paper margin cell-size look ink board-only with-solution reveal-fog"
                  + " outline-text transparent"
                  + " per-page qr header intro contents gutter section points")
              .split(" "));

  private static final Map<String, Metadata.Field> TEXTS =
      Map.of(
          "title",
          Metadata.Field.TITLE,
          "author",
          Metadata.Field.AUTHOR,
          "code",
          Metadata.Field.SOLUTION_CODE);

  private final Map<String, String> values = new HashMap<>();

  private Query() {}

  static Query of(@Nullable String raw) {
    Query query = new Query();
    for (String parameter : raw == null || raw.isEmpty() ? new String[0] : raw.split("&", -1)) {
      String[] parts = parameter.split("=", 2);
      query.put(parts[0], parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
    return query;
  }

  static Query of(JsonRow fields) {
    Query query = new Query();
    fields.keys().forEach(name -> query.put(name, fields.text(name)));
    return query;
  }

  private void put(String name, String value) {
    if (!NAMES.contains(name)) {
      throw new IllegalArgumentException("there is no parameter \"" + name + "\"");
    }
    values.put(name, value);
  }

  Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name));
  }

  boolean flag(String name) {
    return choice(name, List.of("false", "true", ""), value -> value)
        .filter(value -> !value.equals("false"))
        .isPresent();
  }

  private boolean isOther(String name, String usual, String other) {
    return choice(name, List.of(usual, other), value -> value).filter(other::equals).isPresent();
  }

  private <T> Optional<T> choice(String name, List<T> choices, Function<T, String> id) {
    return text(name).map(value -> oneOf(choices, id, name, value));
  }

  private static <T> T oneOf(List<T> choices, Function<T, String> id, String name, String value) {
    return choices.stream()
        .filter(each -> id.apply(each).equalsIgnoreCase(value))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("\"" + name + "\" must be one of " + choices));
  }

  private <T> Optional<T> parsed(String name, Function<String, Optional<T>> parser, String rule) {
    String refusal = "the " + name.replace('-', ' ') + " must be " + rule;
    return text(name)
        .map(value -> parser.apply(value).orElseThrow(() -> new IllegalArgumentException(refusal)));
  }

  private Optional<Double> millimetres(String name) {
    return parsed(name, PaperSize::millimetres, "a length such as 12mm");
  }

  Format format() {
    return choice("to", Formats.writable(), Format::id).orElse(Format.JSON);
  }

  /** A format whose link can be read back. */
  Format tool() {
    return oneOf(Formats.tools(), Format::id, "to", text("to").orElse(""));
  }

  /** The tools whose links are also wanted for their editors. */
  List<Format> editors() {
    return Stream.of(text("editors").orElse("").split(","))
        .filter(id -> !id.isEmpty())
        .distinct()
        .map(id -> oneOf(Formats.tools(), Format::id, "editors", id))
        .toList();
  }

  WriteOptions writing() {
    WriteOptions plain =
        WriteOptions.DEFAULTS
            .withEditable(flag("edit"))
            .withBoardOnly(flag("board-only"))
            .withSolutionShown(flag("with-solution"))
            .withFogRevealed(flag("reveal-fog"))
            .withOutlinedText(flag("outline-text"))
            .withTransparentGround(flag("transparent"))
            .withUniformLook(isOther("look", "original", "uniform"))
            .withMonochrome(isOther("ink", "color", "bw"));
    WriteOptions sized = onPaper(plain);
    WriteOptions framed = millimetres("margin").map(sized::withMargin).orElse(sized);
    return millimetres("cell-size").map(framed::withCellSize).orElse(framed);
  }

  private WriteOptions onPaper(WriteOptions options) {
    String rule = String.join(", ", PaperSize.names()) + ", or a size such as 6x9in or 170x240mm";
    return parsed("paper", PaperSize::parse, rule)
        .map(paper -> options.withPaper(paper.width(), paper.height()))
        .orElse(options);
  }

  Booklet booklet() {
    Booklet booklet =
        Booklet.DEFAULTS
            .withOptions(writing())
            .withTitle(text("title").orElse(""))
            .withHeader(text("header").orElse(""))
            .withIntro(text("intro").orElse(""))
            .withContents(flag("contents"))
            .withQrCodes(flag("qr"))
            .withSolutionsRemoved(flag("no-solution"))
            .withPerPage(choice("per-page", List.of(1, 2, 4, 6), String::valueOf).orElse(1));
    return millimetres("gutter").map(booklet::withGutter).orElse(booklet);
  }

  Edits edits() {
    Map<Metadata.Field, String> texts = new HashMap<>();
    TEXTS.forEach((name, field) -> text(name).ifPresent(value -> texts.put(field, value)));
    return new Edits(
        texts, flag("write-rules"), values.get("solution"), flag("solve"), flag("no-solution"));
  }

  Intake choosing(Intake intake) {
    return text("genre").filter(name -> !name.isEmpty()).map(intake::withGenre).orElse(intake);
  }
}
