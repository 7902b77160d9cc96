package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Paper;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.codec.JsonRow;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  private static final String NUMBER = "(\\d{1,6}(?:[.,]\\d{1,2})?)";
  private static final Pattern MILLIMETRES = Pattern.compile(NUMBER + " ?(?:mm)?");
  private static final Pattern SIDES =
      Pattern.compile("(?i)" + NUMBER + " ?[x×] ?" + NUMBER + " ?(mm|in)");
  private static final double INCH = 25.4;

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

  private Optional<Matcher> matched(String name, Pattern form, String rule) {
    Optional<Matcher> match = text(name).map(String::strip).map(form::matcher);
    if (match.isPresent() && !match.get().matches()) {
      throw new IllegalArgumentException("the " + name.replace('-', ' ') + " must be " + rule);
    }
    return match;
  }

  private static double number(Matcher match, int group) {
    return Double.parseDouble(match.group(group).replace(',', '.'));
  }

  private Optional<Double> millimetres(String name) {
    return matched(name, MILLIMETRES, "a length such as 12mm").map(match -> number(match, 1));
  }

  Format format() {
    return choice("to", Stream.of(Format.values()).filter(Format::isWritable).toList(), Format::id)
        .orElse(Format.JSON);
  }

  /** A format whose link can be read back. */
  Format tool() {
    return oneOf(Reports.TOOLS, Format::id, "to", text("to").orElse(""));
  }

  /** The tools whose links are also wanted for their editors. */
  List<Format> editors() {
    return Stream.of(text("editors").orElse("").split(","))
        .filter(id -> !id.isEmpty())
        .distinct()
        .map(id -> oneOf(Reports.TOOLS, Format::id, "editors", id))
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
    for (Paper paper : Paper.values()) {
      if (paper.id().equalsIgnoreCase(values.get("paper"))) {
        return options.withPaper(paper);
      }
    }
    return matched("paper", SIDES, "a4, a5, letter, or a size such as 6x9in or 170x240mm")
        .map(
            sides -> {
              double unit = sides.group(3).equalsIgnoreCase("in") ? INCH : 1;
              return options.withPaper(number(sides, 1) * unit, number(sides, 2) * unit);
            })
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

  Intake choosing(Intake intake) {
    return text("genre").filter(name -> !name.isEmpty()).map(intake::withGenre).orElse(intake);
  }
}
