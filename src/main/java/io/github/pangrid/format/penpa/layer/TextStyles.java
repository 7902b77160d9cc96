package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Figure.Text.Align;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.tiling.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.StringNode;

/**
 * The app's texts, which it calls numbers: their sizes, inks and discs, and the figures they make.
 */
public final class TextStyles {
  public static final String NORMAL = "1";
  public static final String LARGE = "10";
  public static final String MEDIUM = "6";
  public static final String SMALL = "5";
  public static final String WITH_ARROW = "2";
  public static final String TAPA = "4";
  public static final String CANDIDATES = "7";
  public static final String LONG = "8";

  /** Stands for the sub-mode of {@code numberS}, which has none. */
  public static final String CORNER = "";

  public static final List<String> WITH_DISCS = List.of(NORMAL, LARGE, MEDIUM, SMALL, TAPA, CORNER);

  private static final String QUADRUPLE = "quadruple";

  /** The model's symbols that hold text, and the mode that draws each. */
  public static final Map<String, String> SYMBOL_MODES =
      Map.of("tapa", TAPA, QUADRUPLE, TAPA, "candidates", CANDIDATES, "arrow_number", WITH_ARROW);

  public static final int BLACK = 1;
  public static final int BLUE = 9;
  public static final int ON_WHITE = 5;
  public static final int IN_A_RING = 6;

  /** The turns of a text, from upright, in steps of 45°. */
  private static final List<String> TURNS = List.of("R", "DR", "D", "DL", "L", "UL", "U", "UR");

  private static final List<Integer> EIGHT_ARROWS = List.of(270, 180, 0, 90, 225, 315, 135, 45);
  private static final List<Integer> SIX_ARROWS = List.of(240, 300, 180, 0, 120, 60);
  private static final List<Integer> CUBE_ARROWS = List.of(210, 270, 330, 30, 90, 150);

  /** The key of the label that asks SudokuPad's importer for fog. */
  public static final String FOG_LABEL = "foglight";

  private static final Pattern IMPORTER_LABEL =
      Pattern.compile(
          "(?is)\\s*+(?:(foglight|msg(?:correct|incorrect|valid|invalid|unknown))"
              + "|(title|author|rules|solution)):\\s*+(.+)");

  /** A sub-mode that draws plain text. */
  public record Size(String mode, double font, double widest, double disc) {}

  /** A style: the paint of the letters, and of the disc behind them. */
  public record Ink(int style, Paint letters, Paint disc) {}

  /** What a number draws. Discs lie under the symbols, and texts over them. */
  public record Drawn(@Nullable Shape disc, Figure text) {}

  private static final Paint NO_DISC = Paint.filled(Color.CLEAR);

  /** Those that are the same at every cell size. */
  private static final List<Ink> INKS =
      List.of(
          plain(BLACK, 0x000000),
          plain(2, 0x4c9900),
          plain(3, 0x999999),
          plain(4, 0xffffff),
          plain(8, 0x187bcd),
          plain(BLUE, 0x0000ff),
          plain(10, 0xff0000),
          new Ink(ON_WHITE, Paint.filled(Color.BLACK), Paint.filled(Color.WHITE)),
          new Ink(7, Paint.filled(Color.WHITE), Paint.filled(Color.BLACK)),
          new Ink(11, Paint.filled(Color.WHITE), Paint.filled(Color.rgb(0xff0000))));

  public final List<Size> sizes;
  public final List<Ink> inks = new ArrayList<>(INKS);
  private final Points points;
  private final Header header;
  private final boolean quadruples;

  TextStyles(Points points, Version version) {
    this.points = points;
    header = points.header();
    quadruples = header.isSquare() && !version.isUpTo(Version.NO_QUADRUPLES);
    sizes =
        header.is("tri")
            ? List.of(
                new Size(NORMAL, 0.4, 0.7, 0.25),
                new Size(LARGE, 0.36, 0.7, 0.23),
                new Size(MEDIUM, 0.32, 0.7, 0.2),
                new Size(SMALL, 0.28, 0.7, 0.17),
                new Size(CORNER, 0.25, 0.4, 0.18))
            : List.of(
                new Size(NORMAL, 0.7, 0.8, 0.42),
                new Size(LARGE, 0.6, 0.8, 0.36),
                new Size(MEDIUM, 0.4, 0.9, 0.25),
                new Size(SMALL, 0.25, 0.9, 0.17),
                new Size(CORNER, header.is("hex") ? 0.26 : 0.32, 0.48, 0.18));
    double pixel = header.inCells(1);
    inks.add(new Ink(0, Paint.stroked(Color.BLACK, pixel / 2), NO_DISC));
    inks.add(
        new Ink(IN_A_RING, Paint.filled(Color.BLACK), Paint.of(Color.WHITE, Color.BLACK, pixel)));
  }

  private static Ink plain(int style, int rgb) {
    return new Ink(style, Paint.filled(Color.rgb(rgb)), NO_DISC);
  }

  public static Item item(int point, JsonNode text, int style, String mode, double angle) {
    ArrayNode value = Json.array().add(text).add(style);
    if (!mode.equals(CORNER)) {
      value.add(mode);
    }
    int turn = Math.floorMod(Math.round(angle / 45), TURNS.size());
    return Item.at(point, turn == 0 ? value : value.add(TURNS.get(turn)), null);
  }

  public static Item item(int point, String text, int style, String mode) {
    return item(point, StringNode.valueOf(text), style, mode, 0);
  }

  /** A text such as "Rules: …" may be there to be read, unless it is squeezed into a corner. */
  public static boolean isImporterLabel(Item item) {
    if (!item.text().contains(":")) {
      return false;
    }
    Matcher label = IMPORTER_LABEL.matcher(item.text());
    return label.matches() && (label.group(1) != null || !item.mode().matches("\\d+"));
  }

  public static Element element(String mode) {
    return mode.equals(CORNER) ? Element.NUMBER_S : Element.NUMBER;
  }

  /** All but the last, which is for corners. */
  public List<Size> sizesInCells() {
    return sizes.subList(0, sizes.size() - 1);
  }

  public Size size(String mode) {
    for (Size size : sizes) {
      if (size.mode().equals(mode)) {
        return size;
      }
    }
    return sizes.get(0);
  }

  public Ink ink(int style) {
    for (Ink ink : inks) {
      if (ink.style() == style) {
        return ink;
      }
    }
    return inks.get(0);
  }

  /** Of the styles without a disc, the one whose letters are most like these. */
  public Ink nearestInk(Paint letters) {
    return inks.stream()
        .filter(ink -> !ink.disc().isVisible() && ink.letters().hasFill() == letters.hasFill())
        .min(Comparator.comparingInt(ink -> ink.letters().fill().distance(letters.fill())))
        .orElseThrow();
  }

  /** {@link #NORMAL} or {@link #LARGE}, the two in which a digit fills its cell. */
  public String digitMode(double font) {
    return font < (size(NORMAL).font() + size(LARGE).font()) / 2 ? LARGE : NORMAL;
  }

  /** The text of a number that is a cell's digit as it stands; empty for any other. */
  public String digit(Item number) {
    boolean plain =
        !number.value().has(3) || Lenient.text(number.value().path(3)).equals(TURNS.get(0));
    Ink ink = ink(number.ink());
    if (!plain || ink.disc().isVisible() || !ink.letters().hasFill()) {
      return "";
    }
    return switch (number.mode()) {
      case NORMAL, LARGE -> number.text();
      case CANDIDATES -> onlyCandidate(number);
      case WITH_ARROW -> number.text().contains("_") ? "" : number.text();
      default -> "";
    };
  }

  public Drawn draw(Item number, Element element) {
    String mode = element == Element.NUMBER_S ? CORNER : number.mode();
    Point at = points.position(number.point());
    Ink ink = ink(number.ink());
    String turn = Lenient.text(number.value().path(mode.equals(CORNER) ? 2 : 3));
    double angle = 45 * Math.max(0, TURNS.indexOf(turn));
    boolean quadruple =
        quadruples
            && mode.equals(TAPA)
            && ink.disc().isVisible()
            && points.spot(number.point()) == Spot.VERTEX;
    double tapaRadius = quadruple ? 0.31 : 0.44 * scale();
    double radius = mode.equals(TAPA) ? tapaRadius : size(mode).disc();
    Shape disc =
        mode.equals(CORNER) && ink.style() == ON_WHITE
            ? Shape.box(at, 0.38, 0.38, ink.disc())
            : Shape.circle(at, 2 * radius, ink.disc());
    String drawn = quadruple ? QUADRUPLE : mode;
    Figure text = symbol(number, drawn, angle).orElseGet(() -> text(number, drawn, angle));
    return new Drawn(disc.paint().isVisible() && !mode.equals(LONG) ? disc : null, text);
  }

  /** Empty unless the mode makes more of this number than plain text. */
  private Optional<Figure> symbol(Item number, String mode, double angle) {
    String text = number.text();
    List<Integer> flags =
        mode.equals(CANDIDATES) ? SymbolKinds.flags(number.value().path(0)) : List.of();
    int arrow = text.length() - 2;
    int ending = text.startsWith("_", arrow) ? text.charAt(arrow + 1) - '0' : -1;
    int letters = text.codePointCount(0, text.length());
    if (flags.size() > 1) {
      return symbol(number, "candidates", flags, "", angle);
    } else if (mode.equals(WITH_ARROW) && ending >= 0 && ending < arrows().size()) {
      int direction = SymbolKinds.arrowVariant(header.onScreen(arrows().get(ending)));
      return symbol(number, "arrow_number", List.of(direction), text.substring(0, arrow), angle);
    } else if ((mode.equals(TAPA) || mode.equals(QUADRUPLE)) && letters <= 4 && !text.isBlank()) {
      return symbol(number, mode.equals(TAPA) ? "tapa" : mode, List.of(letters), text, angle);
    }
    return Optional.empty();
  }

  private Optional<Figure> symbol(
      Item number, String name, List<Integer> variants, String text, double angle) {
    Paint letters = ink(number.ink()).letters();
    Color color = letters.hasFill() ? Item.custom(letters.fill(), Color.BLACK) : null;
    Point at = points.position(number.point());
    return Optional.of(new Symbol(name, variants, at, text, color, scale(), angle, false));
  }

  private Text text(Item number, String mode, double angle) {
    Point at = points.position(number.point());
    Paint letters = ink(number.ink()).letters();
    if (mode.equals(LONG)) {
      Paint paint = number.ink() == ON_WHITE ? Paint.of(Color.BLACK, Color.WHITE, 0.15) : letters;
      Point shift =
          longShift(new Text(number.text(), at, longFont(), paint, Align.START, angle, 0));
      Point start = at.plus(shift.x(), shift.y());
      return new Text(number.text(), start, longFont(), paint, Align.START, angle, 0);
    }
    String shown =
        switch (mode) {
          case CANDIDATES -> onlyCandidate(number);
          case TAPA, QUADRUPLE -> "";
          default -> number.text().replace('\n', ' ');
        };
    return new Text(
        shown, at, size(mode).font(), letters, Align.MIDDLE, angle, size(mode).widest());
  }

  private static String onlyCandidate(Item number) {
    List<Integer> flags = SymbolKinds.flags(number.value().path(0));
    return flags.size() == 1 ? flags.get(0).toString() : "";
  }

  /** By the digit at the end of a number's text, where its arrow points. */
  public List<Integer> arrows() {
    if (header.is("iso")) {
      return CUBE_ARROWS;
    }
    return header.hasSixWays() ? SIX_ARROWS : EIGHT_ARROWS;
  }

  public double longFont() {
    return header.is("tri") ? 0.4 : 0.5;
  }

  /**
   * From the point of a long text to its anchor: it starts left of the point, and grows downwards.
   */
  public Point longShift(Text text) {
    return new Point(-0.2, (Lettering.lines(text).size() - 1) * longFont() / 2)
        .turned(text.angle(), Point.ORIGIN);
  }

  private double scale() {
    return sizes.get(0).font() / 0.7;
  }
}
