package io.github.pangrid.format.penpa.answer;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.SquarePoints;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The text that the app makes of an answer layer. It compares that with the link's, byte for byte,
 * so every rule here is the app's own.
 */
public final class AnswerKey {
  /** Before an option's name, it means that any one list is enough. */
  public static final String OR = "or_";

  /** The kinds of entry, in the order of their lists when any one is enough. */
  public static final List<String> KINDS =
      List.of(
          "surface_exact",
          "surface",
          "number",
          "loopline_exact",
          "loopline",
          "loopedge_exact",
          "loopedge",
          "wall",
          "square",
          "circle",
          "tri",
          "arrow",
          "math",
          "battleship",
          "tent",
          "star",
          "akari",
          "mine");

  public static final List<String> OPTIONS =
      Stream.of(
              KINDS.stream(),
              Stream.of("ignoreloopline", "ignoreborder"),
              KINDS.stream().map(OR::concat))
          .flatMap(each -> each)
          .toList();

  private static final Set<Integer> COUNTED_INKS = Set.of(2, 8, 9, 10);
  private static final Set<String> COUNTED_MODES =
      Set.of(TextStyles.NORMAL, TextStyles.LARGE, TextStyles.MEDIUM, TextStyles.SMALL);
  private static final Set<Integer> GIVEN_LINES = Set.of(2, 5, 12, 13, 80);
  private static final Pattern NUMBER_OR_WORD =
      Pattern.compile("\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)\\s*|[A-Za-z]+");

  private final ObjectLayer question;
  private final Board board;
  private final List<String> tags;
  private final Version version;
  private @Nullable Set<Segment> border;

  public AnswerKey(ObjectLayer question, Board board, List<String> tags, Version version) {
    this.question = question;
    this.board = board;
    this.tags = tags;
    this.version = version;
  }

  public static boolean isEither(List<String> options) {
    return !options.isEmpty() && options.stream().allMatch(option -> option.startsWith(OR));
  }

  /** Whether the app counts this text without the tag that admits any. */
  public static boolean isNumberOrWord(String text) {
    return Decimals.integer(text) != null || NUMBER_OR_WORD.matcher(text).matches();
  }

  /** The six lists that must all match. With no option, every plain one is on. */
  public List<List<String>> all(ObjectLayer answer, List<String> options) {
    Predicate<String> on =
        option ->
            options.contains(option)
                || (options.isEmpty() && !option.contains("_") && !option.startsWith("ignore"));
    Set<String> shading =
        new TreeSet<>(
            on.test("square") ? symbols(answer, "square", (row, item) -> item.key()) : List.of());
    if (on.test("surface") || on.test("surface_exact")) {
      shading.addAll(entries(answer, on.test("surface_exact") ? "surface_exact" : "surface"));
    }
    boolean lines = on.test("loopline") || on.test("loopline_exact") || on.test("ignoreloopline");
    boolean edges = on.test("loopedge") || on.test("loopedge_exact") || on.test("ignoreborder");
    boolean skipsGivenEdges =
        on.test("ignoreborder")
            || (!options.isEmpty() && !version.isUpTo(Version.COUNTS_GIVEN_EDGES));
    return List.of(
        List.copyOf(shading),
        lines ? lines(answer, on.test("ignoreloopline"), on.test("loopline_exact")) : List.of(),
        edges ? edges(answer, skipsGivenEdges, on.test("loopedge_exact")) : List.of(),
        on.test("wall") ? entries(answer, "wall") : List.of(),
        on.test("number") ? entries(answer, "number") : List.of(),
        KINDS.stream()
            .filter(on)
            .filter(option -> !option.equals("square"))
            .flatMap(option -> symbols(answer, option, CheckedSymbols.Row::entry).stream())
            .sorted()
            .toList());
  }

  /** The list of one of the {@link #KINDS}, where any one list is enough. */
  public List<String> entries(ObjectLayer answer, String kind) {
    return switch (kind) {
      case "surface" ->
          sorted(
              answer,
              Element.SURFACE,
              item ->
                  Surfaces.isDark(item)
                      && !Surfaces.isDark(question.get(Element.SURFACE, item.key())),
              Item::key);
      case "surface_exact" ->
          sorted(
              answer,
              Element.SURFACE,
              item -> true,
              item -> item.key() + "," + Lenient.text(item.value()));
      case "number" -> numbers(answer);
      case "loopline", "loopline_exact" -> lines(answer, true, kind.endsWith("exact"));
      case "loopedge", "loopedge_exact" -> edges(answer, true, kind.endsWith("exact"));
      case "wall" ->
          sorted(answer, Element.WALL, wall -> wall.style() == LineStyles.ANSWER, Item::key);
      default ->
          symbols(
              answer,
              kind,
              (row, item) ->
                  kind.equals("math")
                      ? item.key() + "," + Lenient.text(item.value().path(0))
                      : item.key());
    };
  }

  /** Exact shading is the one list whose entries are lists of numbers. */
  public static JsonNode json(List<String> entries, boolean exactShading) {
    return exactShading
        ? Json.array(entries, entry -> Json.parse("[" + entry + "]"))
        : Json.strings(entries);
  }

  private static List<String> sorted(
      ObjectLayer answer, Element element, Predicate<Item> counts, Function<Item, String> entry) {
    List<String> entries = new ArrayList<>();
    for (Item item : answer.all(element)) {
      if (counts.test(item)) {
        entries.add(entry.apply(item));
      }
    }
    Collections.sort(entries);
    return entries;
  }

  private static List<String> symbols(
      ObjectLayer answer, String option, BiFunction<CheckedSymbols.Row, Item, String> entry) {
    if (!answer.has(Element.SYMBOL)) {
      return List.of();
    }
    return CheckedSymbols.of(option).stream()
        .flatMap(
            row ->
                sorted(answer, Element.SYMBOL, row::matches, item -> entry.apply(row, item))
                    .stream())
        .sorted()
        .toList();
  }

  private List<String> lines(ObjectLayer answer, boolean skipsGiven, boolean exact) {
    return segments(
        answer,
        Element.LINE,
        exact,
        line -> {
          Item given = question.get(Element.LINE, line.key());
          return skipsGiven
              ? !exact && given != null && GIVEN_LINES.contains(given.style())
              : line.points().stream().allMatch(this::isJustOutside);
        });
  }

  private boolean isJustOutside(int point) {
    return board.points() instanceof SquarePoints square
        && !square.area().contains(square.position(point))
        && square.area().grown(0.6).contains(square.position(point));
  }

  private List<String> edges(ObjectLayer answer, boolean skipsGiven, boolean exact) {
    return segments(answer, Element.EDGE, exact, edge -> skipsGiven && !exact && isGivenEdge(edge));
  }

  public boolean isGivenEdge(Item edge) {
    Item given = question.get(Element.EDGE, edge.key());
    return edge.points().size() == 2
        && ((given != null && given.style() == LineStyles.THICK)
            || border().contains(board.points().segment(edge.points())));
  }

  /** Found on first use, since few answers have edges. */
  private Set<Segment> border() {
    if (border == null) {
      border = board.grid().ruling().frame() ? Boundary.frame(board.grid()) : Set.of();
    }
    return border;
  }

  private static List<String> segments(
      ObjectLayer answer, Element element, boolean exact, Predicate<Item> skipped) {
    return sorted(
        answer,
        element,
        line ->
            line.points().size() == 2
                && (exact || line.style() == LineStyles.ANSWER || line.style() == LineStyles.DOUBLE)
                && !skipped.test(line),
        line ->
            line.key() + "," + (exact ? line.style() : line.style() == LineStyles.ANSWER ? 1 : 2));
  }

  private List<String> numbers(ObjectLayer answer) {
    boolean alphabet = tags.contains(LetterCase.TAG);
    Predicate<Item> counts =
        number ->
            COUNTED_INKS.contains(TextStyles.style(number))
                && (isNumberOrWord(TextStyles.text(number)) || tags.contains("non-alphanumeric"));
    List<String> entries =
        new ArrayList<>(
            sorted(
                answer,
                Element.NUMBER,
                number ->
                    counts.test(number)
                        && COUNTED_MODES.contains(TextStyles.mode(number))
                        && !isGiven(question.get(Element.NUMBER, number.key()))
                        && (!alphabet
                            || TextStyles.text(number).chars().anyMatch(Character::isLetter)),
                number ->
                    number.key()
                        + ","
                        + (alphabet
                            ? TextStyles.text(number).toLowerCase(Locale.ROOT)
                            : TextStyles.text(number))));
    if (tags.contains("tightfit")) {
      entries.addAll(
          sorted(
              answer,
              Element.NUMBER_S,
              counts,
              number -> number.key() + "," + TextStyles.text(number)));
      Collections.sort(entries);
    }
    return entries;
  }

  private static boolean isGiven(@Nullable Item number) {
    return number != null
        && TextStyles.style(number) == TextStyles.BLACK
        && Set.of(TextStyles.NORMAL, TextStyles.LARGE).contains(TextStyles.mode(number));
  }
}
