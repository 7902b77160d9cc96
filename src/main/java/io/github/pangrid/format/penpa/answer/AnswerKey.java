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

  /** After an option's name, it means that colours or styles are compared too. */
  public static final String EXACT = "_exact";

  public static final String EXACT_SHADING = "surface" + EXACT;

  /** The tag under which small texts count too. */
  public static final String TIGHT_FIT = "tightfit";

  /** The tag under which any text counts. */
  public static final String ANY_TEXT = "non-alphanumeric";

  /** The kinds of entry, in the order of their lists when any one is enough. */
  public static final List<String> KINDS =
      List.of(
          """
          surface_exact surface number loopline_exact loopline loopedge_exact loopedge wall
          square circle tri arrow math battleship tent star akari mine
          """
              .split("\\s"));

  public static final List<String> OPTIONS =
      Stream.of(KINDS, List.of("ignoreloopline", "ignoreborder"), either(KINDS))
          .flatMap(List::stream)
          .toList();

  /** The styles that a plain entry calls 1 and 2. */
  public static final List<Integer> COUNTED_LINES = List.of(LineStyles.ANSWER, LineStyles.DOUBLE);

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

  /** The options under which any one of these kinds is enough. */
  public static List<String> either(List<String> kinds) {
    return kinds.stream().map(OR::concat).toList();
  }

  /** What a kind of entry lists. */
  public static Element element(String kind) {
    return switch (kind.replace(EXACT, "")) {
      case "surface" -> Element.SURFACE;
      case "number" -> Element.NUMBER;
      case "loopline" -> Element.LINE;
      case "loopedge" -> Element.EDGE;
      case "wall" -> Element.WALL;
      default -> Element.SYMBOL;
    };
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
    Set<String> shading = new TreeSet<>(on.test("square") ? entries(answer, "square") : List.of());
    if (on.test("surface") || on.test(EXACT_SHADING)) {
      shading.addAll(shading(answer, on.test(EXACT_SHADING)));
    }
    boolean exactLines = on.test("loopline_exact");
    boolean exactEdges = on.test("loopedge_exact");
    boolean lines = exactLines || on.test("loopline") || on.test("ignoreloopline");
    boolean edges = exactEdges || on.test("loopedge") || on.test("ignoreborder");
    boolean skipsGivenEdges =
        on.test("ignoreborder")
            || (!options.isEmpty() && !version.isUpTo(Version.COUNTS_GIVEN_EDGES));
    Predicate<Item> skippedLine =
        on.test("ignoreloopline")
            ? line -> !exactLines && isGivenLine(line)
            : line -> line.points().stream().allMatch(this::isJustOutside);
    Predicate<Item> skippedEdge = edge -> skipsGivenEdges && !exactEdges && isGivenEdge(edge);
    return List.of(
        List.copyOf(shading),
        lines ? segments(answer, Element.LINE, exactLines, skippedLine) : List.of(),
        edges ? segments(answer, Element.EDGE, exactEdges, skippedEdge) : List.of(),
        on.test("wall") ? entries(answer, "wall") : List.of(),
        on.test("number") ? entries(answer, "number") : List.of(),
        KINDS.stream()
            .filter(option -> on.test(option) && !option.equals("square"))
            .flatMap(option -> symbols(answer, option, CheckedSymbol::detail).stream())
            .sorted()
            .toList());
  }

  /** The list of one of the {@link #KINDS}, where any one list is enough. */
  public List<String> entries(ObjectLayer answer, String kind) {
    boolean exact = kind.endsWith(EXACT);
    return switch (element(kind)) {
      case SURFACE -> shading(answer, exact);
      case NUMBER -> numbers(answer);
      case LINE -> segments(answer, Element.LINE, exact, line -> !exact && isGivenLine(line));
      case EDGE -> segments(answer, Element.EDGE, exact, edge -> !exact && isGivenEdge(edge));
      case WALL ->
          sorted(answer, Element.WALL, wall -> wall.style() == LineStyles.ANSWER, wall -> "");
      default -> symbols(answer, kind, (row, item) -> kind.equals("math") ? "," + item.text() : "");
    };
  }

  /** The kinds that an answer has entries of, but for the exact ones. */
  public List<String> plainKinds(ObjectLayer answer) {
    return KINDS.stream()
        .filter(kind -> !kind.endsWith(EXACT) && !entries(answer, kind).isEmpty())
        .toList();
  }

  private List<String> shading(ObjectLayer answer, boolean exact) {
    if (exact) {
      return sorted(answer, Element.SURFACE, any -> true, item -> "," + Lenient.text(item.value()));
    }
    Predicate<Item> wasDark = item -> Surfaces.isDark(question.get(Element.SURFACE, item.key()));
    return sorted(answer, Element.SURFACE, wasDark.negate().and(Surfaces::isDark), item -> "");
  }

  /** Exact shading is the one list whose entries are lists of numbers. */
  public static JsonNode json(List<String> entries, boolean exactShading) {
    return exactShading
        ? Json.array(entries, entry -> Json.parse("[" + entry + "]"))
        : Json.strings(entries);
  }

  /** An entry is an object's key, and then its detail. */
  private static List<String> sorted(
      ObjectLayer answer, Element element, Predicate<Item> counts, Function<Item, String> detail) {
    List<String> entries = new ArrayList<>();
    for (Item item : answer.all(element)) {
      if (counts.test(item)) {
        entries.add(item.key() + detail.apply(item));
      }
    }
    Collections.sort(entries);
    return entries;
  }

  private static List<String> symbols(
      ObjectLayer answer, String option, BiFunction<CheckedSymbol, Item, String> detail) {
    return CheckedSymbol.of(option)
        .map(row -> sorted(answer, Element.SYMBOL, row::matches, item -> detail.apply(row, item)))
        .flatMap(List::stream)
        .sorted()
        .toList();
  }

  private boolean isGivenLine(Item line) {
    Item given = question.get(Element.LINE, line.key());
    return given != null && GIVEN_LINES.contains(given.style());
  }

  private boolean isJustOutside(int point) {
    return board.points() instanceof SquarePoints square
        && !square.area().contains(square.position(point))
        && square.area().grown(0.6).contains(square.position(point));
  }

  public boolean isGivenEdge(Item edge) {
    Item given = question.get(Element.EDGE, edge.key());
    return edge.isSegment()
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
    Predicate<Item> counts =
        line -> line.isSegment() && (exact || COUNTED_LINES.contains(line.style()));
    Function<Item, String> detail =
        line -> "," + (exact ? line.style() : COUNTED_LINES.indexOf(line.style()) + 1);
    return sorted(answer, element, counts.and(skipped.negate()), detail);
  }

  private List<String> numbers(ObjectLayer answer) {
    boolean alphabet = tags.contains(LetterCase.TAG);
    Predicate<Item> counts =
        number ->
            COUNTED_INKS.contains(number.ink())
                && (isNumberOrWord(number.text()) || tags.contains(ANY_TEXT));
    Predicate<Item> inCell =
        number ->
            COUNTED_MODES.contains(number.mode())
                && !isGiven(question.get(Element.NUMBER, number.key()))
                && (!alphabet || number.text().chars().anyMatch(Character::isLetter));
    Function<Item, String> spelled =
        number -> "," + (alphabet ? LetterCase.small(number.text()) : number.text());
    List<String> entries = sorted(answer, Element.NUMBER, counts.and(inCell), spelled);
    if (tags.contains(TIGHT_FIT)) {
      entries.addAll(sorted(answer, Element.NUMBER_S, counts, number -> "," + number.text()));
      Collections.sort(entries);
    }
    return entries;
  }

  private static boolean isGiven(@Nullable Item number) {
    return number != null
        && number.ink() == TextStyles.BLACK
        && (number.mode().equals(TextStyles.NORMAL) || number.mode().equals(TextStyles.LARGE));
  }
}
