package io.github.pangrid.render.board;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives the clues of known meaning one look, whichever tool they came from. What may tell a solver
 * something stays as the setter had it: a colour that the rules name or that parts two clues, a
 * size that they speak of, and the widths of lines that lie on each other.
 */
final class HouseStyle {
  /** The catalogue has each tool's own widths for the plain coloured lines. */
  private static final double LINE_WIDTH = 0.17;

  /** Larger than on a screen, which zooms. */
  private static final Style QUADRUPLE =
      Style.NONE.with(Style.SIZE, 0.64).with(Style.FONT_SIZE, 0.25);

  /** In place of screen colours that no press can match. */
  private static final Map<Clue.Line.Kind, Color> PRINTABLE =
      Map.of(
          Clue.Line.Kind.WHISPER,
          Color.rgb(0x8fd18a),
          Clue.Line.Kind.RENBAN,
          Color.rgb(0xd29be0),
          Clue.Line.Kind.REGION_SUM,
          Color.rgb(0x86c2ee));

  private static final List<Style.Key<Color>> COLORS =
      List.of(Style.COLOR, Style.FILL, Style.BORDER, Style.TEXT_COLOR);
  private static final List<Style.Key<Double>> SIZES =
      List.of(
          Style.WIDTH,
          Style.DASH,
          Style.INSET,
          Style.GAP,
          Style.TRIM,
          Style.HEAD,
          Style.SIZE,
          Style.BORDER_WIDTH,
          Style.FONT_SIZE);
  private static final Set<Class<?>> STYLED =
      Set.of(
          Clue.Cage.class,
          Clue.Tile.class,
          Clue.Cycle.class,
          Clue.Line.class,
          Clue.Arrow.class,
          Clue.Pair.class,
          Clue.Quadruple.class,
          Clue.Marker.class,
          Clue.Diagonal.class,
          Clue.Outside.class);
  private static final Pattern SIZE_TALK =
      Pattern.compile(
          "(?i)\\b(thick|thin|wide|narrow|large|big|tiny|dick|dünn)(e?r|e|en)? (\\p{L}+"
              + " )?(line|lini|dot|circle|kreis|arrow|thermo|square)");
  private static final Pattern SHADE_TALK =
      Pattern.compile("(?i)\\b(dark|light|pale)(er)?[ -]gr[ae]y");
  private static final int ALIKE = 36;
  private static final int PALER = 100;

  private final Puzzle puzzle;
  private final ColorWords words;
  private final boolean sizesMatter;
  private final boolean greysMatter;
  private final Map<String, List<Mark>> tied;

  /** The colours of each type of clue, and under "" of the drawing that has no known meaning. */
  private final Map<String, Set<Color>> colors = new HashMap<>();

  /** The looks of each type, by their colours alone. */
  private final Map<String, Set<List<Color>>> schemes = new HashMap<>();

  /**
   * The types of which some clue cannot take the house's sizes: it shares a step or a caged cell
   * with another, or the setter's own shapes draw it. Then none does, or a solver would see two
   * kinds.
   */
  private final Set<String> keptSizes = new HashSet<>();

  private HouseStyle(Puzzle puzzle) {
    this.puzzle = puzzle;
    String rules = puzzle.metadata().rules();
    words = new ColorWords(rules);
    sizesMatter = SIZE_TALK.matcher(rules).find();
    greysMatter = SHADE_TALK.matcher(rules).find();
    tied = TiedMarks.byId(puzzle);
    note("", Symbols.expand(puzzle.marks().stream().filter(mark -> mark.of().isEmpty()).toList()));
    Depiction depiction = new Depiction(puzzle);
    Map<Set<Cell>, String> users = new HashMap<>();
    for (Annotation annotation : puzzle.annotations()) {
      List<Mark> marks = annotation.drawn() ? depiction.of(annotation) : marksOf(annotation);
      note(annotation.type(), marks);
      if (!annotation.drawn() && marks.stream().anyMatch(HouseStyle::isRing)) {
        keptSizes.add(annotation.type());
      }
      if (!marks.isEmpty()) {
        schemes
            .computeIfAbsent(annotation.type(), unused -> new HashSet<>())
            .add(
                marks.stream()
                    .flatMap(HouseStyle::colorsOf)
                    .filter(Palette::hasHue)
                    .distinct()
                    .toList());
        places(annotation.clue())
            .flatMap(place -> Stream.ofNullable(users.put(place, annotation.type())))
            .forEach(other -> keptSizes.addAll(List.of(other, annotation.type())));
      }
    }
  }

  static Puzzle applied(Puzzle puzzle) {
    return new HouseStyle(puzzle).restyled();
  }

  private List<Mark> marksOf(Annotation annotation) {
    return tied.getOrDefault(annotation.id(), List.of());
  }

  private void note(String type, List<Mark> marks) {
    marks.stream()
        .flatMap(HouseStyle::colorsOf)
        .forEach(colors.computeIfAbsent(type, unused -> new HashSet<>())::add);
  }

  private static boolean isRing(Mark mark) {
    return Symbols.plain(mark.figure()) instanceof Figure.Shape shape && shape.paint().hasStroke();
  }

  private static Stream<Color> colorsOf(Mark mark) {
    Paint paint = Paints.of(mark.figure());
    return Stream.of(paint.fill(), paint.stroke());
  }

  private static Stream<Set<Cell>> places(Clue clue) {
    return clue instanceof Clue.Cage ? clue.cells().stream().map(Set::of) : Catalogue.steps(clue);
  }

  private Puzzle restyled() {
    Map<String, Style> styles = new HashMap<>(puzzle.styles());
    styles.remove(Look.SOLUTION);
    styles.put(
        Look.GIVENS,
        blended(
            Look.GIVENS, Look.of(puzzle, Look.GIVENS), new Look(Look.usual(Look.GIVENS)), false));
    List<Annotation> annotations = new ArrayList<>();
    Map<String, UnaryOperator<Mark>> pens = new HashMap<>();
    for (Annotation annotation : puzzle.annotations()) {
      boolean styled = STYLED.contains(annotation.clue().getClass());
      annotations.add(
          styled && annotation.drawn()
              ? annotation.withStyle(styleOf(annotation, Catalogue.look(puzzle, annotation)))
              : annotation);
      if (Catalogue.steps(annotation.clue()).findAny().isPresent()) {
        penFor(annotation).ifPresent(pen -> pens.put(annotation.id(), pen));
      }
    }
    List<Mark> marks =
        puzzle.marks().stream()
            .map(mark -> pens.getOrDefault(mark.of(), same -> same).apply(mark))
            .toList();
    return puzzle.toBuilder().styles(styles).annotations(annotations).marks(marks).build();
  }

  private static Look house(Annotation annotation) {
    Look usual = new Look(Catalogue.traits(annotation.type()).look());
    if (annotation.clue() instanceof Clue.Line line && usual.get(Style.SIZE) == 0) {
      return usual.with(
          Style.NONE
              .with(Style.WIDTH, LINE_WIDTH)
              .with(Style.COLOR, PRINTABLE.getOrDefault(line.kind(), usual.get(Style.COLOR))));
    }
    return annotation.clue() instanceof Clue.Quadruple ? usual.with(QUADRUPLE) : usual;
  }

  private Style styleOf(Annotation annotation, Look own) {
    return blended(
        annotation.type(), own, house(annotation), keptSizes.contains(annotation.type()));
  }

  /** A look with parts that the house's lacks, or without some that it has, says something else. */
  private Style blended(String type, Look own, Look house, boolean keepsSizes) {
    if (hasOtherParts(own, house)) {
      return own.style();
    }
    Style style = own.style();
    boolean recolored =
        COLORS.stream().allMatch(key -> mayChange(type, own.get(key), house.get(key)));
    // A width that suits the house's black would lose a pale line.
    boolean fades =
        !recolored
            && house.get(Style.WIDTH) < own.get(Style.WIDTH)
            && Backdrop.lightness(own.get(Style.COLOR)) - Backdrop.lightness(house.get(Style.COLOR))
                > PALER;
    if (!sizesMatter && !keepsSizes && !fades) {
      for (Style.Key<Double> key : SIZES) {
        style = style.with(key, house.get(key));
      }
    }
    if (recolored) {
      for (Style.Key<Color> key : COLORS) {
        style = style.with(key, asOpaqueAs(own.get(key), house.get(key)));
      }
    }
    return style;
  }

  /** So that it hides no more than the setter's colour did. */
  private static Color asOpaqueAs(Color own, Color house) {
    if (own.isClear()) {
      return house.equals(Color.BLACK) ? house : own;
    }
    return own.isOpaque() ? house : house.seeThrough();
  }

  private static boolean hasOtherParts(Look own, Look house) {
    return own.pen().hasStroke() != house.pen().hasStroke()
        || (own.get(Style.DASH) == 0) != (house.get(Style.DASH) == 0)
        || (house.get(Style.FILL).isClear() && own.get(Style.FILL).distance(Color.WHITE) > 0)
        || (house.get(Style.SIZE) > 0 && !own.brush().isVisible() && house.brush().isVisible());
  }

  private boolean mayChange(String type, Color own, Color house) {
    if (own.distance(house) == 0 || (own.isClear() && !Palette.hasHue(house))) {
      return true;
    }
    if (!Palette.hasHue(own) && !Palette.hasHue(house)) {
      // A black dot is no white one, and a black line may be named so.
      boolean sameName = Hue.of(own) == Hue.of(house) && own.isGrey() == house.isGrey();
      return !greysMatter
          && (sameName
              || (!words.mayMean(own)
                  && (own.isGrey() == house.isGrey() || own.distance(house) <= ALIKE)));
    }
    return !words.mayMean(own)
        && !words.names(house)
        && schemes.getOrDefault(type, Set.of()).size() <= 1
        && !isTaken(type, house);
  }

  /** Whether something else on the board has such a colour. */
  private boolean isTaken(String type, Color color) {
    return colors.entrySet().stream()
        .filter(each -> !each.getKey().equals(type))
        .flatMap(each -> each.getValue().stream())
        .anyMatch(
            other ->
                Palette.hasHue(color)
                    ? Palette.hasHue(other) && Hue.of(other) == Hue.of(color)
                    : other.isGrey() && other.distance(color) <= ALIKE);
  }

  /** For a line that the setter's own marks draw in one pen. They keep their course. */
  private Optional<UnaryOperator<Mark>> penFor(Annotation annotation) {
    List<Paint> pens =
        marksOf(annotation).stream()
            .flatMap(
                mark ->
                    mark.figure() instanceof Figure.Path path
                        ? Stream.of(path.paint())
                        : Stream.empty())
            .distinct()
            .toList();
    if (pens.size() != 1 || pens.get(0).hasFill() || !pens.get(0).dash().isEmpty()) {
      return Optional.empty();
    }
    Paint own = pens.get(0);
    Look house = house(annotation);
    Look blend =
        new Look(
            styleOf(
                annotation,
                house.with(
                    Style.NONE.with(Style.COLOR, own.stroke()).with(Style.WIDTH, own.width()))));
    UnaryOperator<Color> color = old -> old.equals(own.stroke()) ? blend.get(Style.COLOR) : old;
    UnaryOperator<Paint> pen =
        old ->
            old.withColors(color.apply(old.fill()), color.apply(old.stroke()))
                .withWidth(old.width() == own.width() ? blend.get(Style.WIDTH) : old.width());
    return Optional.of(
        mark ->
            mark.withFigure(Paints.repainted(mark.figure(), pen.apply(Paints.of(mark.figure())))));
  }
}
