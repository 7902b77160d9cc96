package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;

/**
 * What a stored symbol looks like on a given board: some turn with it, and some change with its
 * kind.
 */
public final class SymbolKinds {
  /** The family of arrows' bulbs and pills. */
  public static final String PILL = "sudokumore";

  /** Its variant that is a bulb of one cell. */
  public static final int BULB = 5;

  private static final String SIX = "_six";
  private static final String OPEN = "_open";

  private static final Set<String> WITH_SIX_FLAGS = Set.of("cross", "arrow_cross", "arrow_eight");
  private static final Pattern TURNING =
      Pattern.compile(
          "tri$|arrow_|cross|inequality|battleship|firefly|pencils|arc|frameline|kakuro");

  /** By variant from 0, where a firefly's dot lies on the boards that have their own list. */
  private static final Map<String, List<Integer>> FIREFLIES =
      Map.of(
          "truncated_square", List.of(-1, 90, 270, 135, 225, 315, 45, 315, 0, 180),
          "tetrakis_square", List.of(-1, 0, 45, 90, 135, 180, 225, 270, 315),
          "iso", List.of(-1, 90, 270, 150, 210, 330, 30, 330));

  private static final List<Integer> SNUB_FIREFLIES =
      List.of(210, 90, 270, 150, 240, 330, 60, 30, 0, 180);
  private static final List<Integer> SIX_FIREFLIES = List.of(-1, 0, 60, 120, 180, 240, 300);
  private static final int FIREFLY_WITHOUT_DOT = 5;

  /** By variant, the one a quarter turn on. Mirrored, that is what an old release drew. */
  private static final List<Integer> NEXT_HALF_CELL = List.of(0, 2, 3, 4, 1, 5, 7, 8, 9, 6);

  private static final List<Integer> NEXT_ARC = List.of(0, 2, 3, 4, 1, 6, 5, 7, 8, 9);

  private final Header header;
  private final boolean openPills;
  private final boolean turnsForMirror;

  SymbolKinds(Header header, Version version) {
    this.header = header;
    openPills = version.isUpTo(Version.OPEN_PILLS);
    turnsForMirror = version.isUpTo(Version.TURNS_FOR_MIRRORS) && header.isMirrored();
  }

  /**
   * The variant of an arrow that points this way. They count clockwise from the one to the left.
   */
  public static int arrowVariant(double degrees) {
    return (Heading.nearest(degrees).ordinal() + 4) % 8 + 1;
  }

  /** A symbol in its usual form. */
  public static Symbol plain(String name, int variant, Point at, @Nullable Color color) {
    return new Symbol(name, List.of(variant), at, "", color, 1, 0, false);
  }

  public static boolean isOpenPill(Mark mark) {
    return mark.figure() instanceof Symbol symbol && symbol.name().endsWith(OPEN);
  }

  /** The places, from 1, of the flags that are set. */
  public static List<Integer> flags(JsonNode flags) {
    return IntStream.range(0, Lenient.items(flags).size())
        .filter(i -> Lenient.integer(flags.path(i), 0) == 1)
        .mapToObj(i -> i + 1)
        .toList();
  }

  public static ArrayNode flags(List<Integer> set, int count) {
    ArrayNode flags = Json.array();
    IntStream.rangeClosed(1, count).forEach(flag -> flags.add(set.contains(flag) ? 1 : 0));
    return flags;
  }

  /** Some families store a list of 0 and 1 in place of a variant: how long it is. */
  private int flagCount(String name) {
    if (header.hasSixWays() && WITH_SIX_FLAGS.contains(name)) {
      return 6;
    }
    return switch (name) {
      case "cross", "arrow_fourtip" -> 4;
      case "polyhex" -> 7;
      case "arrow_cross", "arrow_eight" -> 8;
      case "dice", "polyomino" -> 9;
      default -> name.startsWith("degital") ? 7 : name.startsWith("arrow_fouredge") ? 8 : 0;
    };
  }

  /**
   * The symbol that the app draws for a stored value. It may have no variant, and so draw nothing.
   */
  public Symbol read(JsonNode stored, String storedName, Point at, @Nullable Color color) {
    boolean sixWays = header.hasSixWays();
    int variant = Lenient.integer(stored, -1);
    List<Integer> variants = flagCount(storedName) > 0 ? flags(stored) : List.of(variant);
    String name = storedName;
    double angle = 0;
    if (sixWays && WITH_SIX_FLAGS.contains(name)) {
      angle = header.is("iso") ? 30 : header.is("tri") && name.equals("cross") ? -90 : 0;
      name += SIX;
    } else if (sixWays
        && flagCount(name) == 0
        && (name.startsWith("arrow_") || name.equals("inequality"))) {
      boolean slanted = header.is("iso") || (header.is("tri") && name.equals("inequality"));
      angle = variant > 6 ? 90 + 180 * (variant - 7) : 60 * (variant - 1) + (slanted ? 30 : 0);
      variants = variant >= 1 && variant <= 8 ? List.of(1) : List.of();
    } else if (name.equals("firefly") && !header.isSquare()) {
      List<Integer> dots =
          FIREFLIES.getOrDefault(header.type(), sixWays ? SIX_FIREFLIES : SNUB_FIREFLIES);
      int dot = variant >= 0 && variant < dots.size() ? dots.get(variant) : -1;
      angle = Math.max(0, dot);
      variants = List.of(dot < 0 ? FIREFLY_WITHOUT_DOT : 1);
    } else if (name.equals(PILL) && openPills && variant != BULB) {
      name += OPEN;
    } else if (turnsForMirror
        && variant >= 0
        && variant <= 9
        && (name.equals("tri") || name.equals("arc"))) {
      variants = List.of((name.equals("tri") ? NEXT_HALF_CELL : NEXT_ARC).get(variant));
    }
    String family = name;
    List<Integer> drawn =
        variants.stream().filter(each -> Symbols.hasVariant(family, each)).toList();
    boolean turns = TURNING.matcher(name).lookingAt();
    boolean mirrored = turns && header.isMirrored();
    double seen = turns ? angle + header.rotation() + (header.flipY() ? 180 : 0) : 0;
    return new Symbol(name, drawn, at, "", color, scale(storedName), seen, mirrored);
  }

  /** How large the app draws a symbol on this board, as a share of its size on squares. */
  public double scale(String name) {
    if (header.is("tri", "hex") && name.startsWith("square_")) {
      return Math.sqrt(0.5);
    }
    if (header.is("hex") && name.startsWith("hex")) {
      return name.endsWith("_LL") ? 1.2 : 1.1;
    }
    if (name.equals("star") && header.is("tri", "tetrakis_square")) {
      return 0.65;
    }
    if (name.equals("firefly")
        && !header.isSquare()
        && !header.hasSixWays()
        && !header.is("tetrakis_square")) {
      return 0.7;
    }
    return header.is("tri")
            && Stream.of("tri", "hex", "diamond_L", "firefly").noneMatch(name::startsWith)
        ? 0.6
        : 1;
  }

  public static String storedName(Symbol symbol) {
    return symbol.name().replace(SIX, "").replace(OPEN, "");
  }

  /** The stored value that reads as this symbol, or failing that the one with its variants. */
  public JsonNode storedValue(Symbol symbol) {
    String name = storedName(symbol);
    if (flagCount(name) > 0) {
      return flags(symbol.variants(), flagCount(name));
    }
    int own = symbol.variants().isEmpty() ? 0 : symbol.variants().get(0);
    return IntStream.concat(IntStream.of(own), IntStream.rangeClosed(0, 9))
        .<JsonNode>mapToObj(IntNode::valueOf)
        .filter(value -> read(value, name, symbol.at(), symbol.color()).equals(symbol))
        .findFirst()
        .orElse(IntNode.valueOf(own));
  }
}
