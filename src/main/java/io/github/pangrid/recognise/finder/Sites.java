package io.github.pangrid.recognise.finder;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.infer.Noun;
import io.github.pangrid.infer.Site;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Copies;
import io.github.pangrid.sight.Course;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The drawn things of a puzzle, whether marks or annotations draw them. Each sort is found when it
 * is first asked for.
 */
public final class Sites implements Site.Source {
  private static final Pattern NUMERAL = Pattern.compile("(?i)[xvi]{1,4}");

  private final Puzzle puzzle;
  private final RulesText rules;
  private final Grid grid;
  private final Map<Noun, List<Site>> found = new EnumMap<>(Noun.class);
  private @Nullable Sketch sketch;

  public Sites(Puzzle puzzle, RulesText rules) {
    this.puzzle = puzzle;
    this.rules = rules;
    grid = puzzle.grid();
  }

  /** The puzzle's own marks keep their places, and those of its annotations follow. */
  private Sketch sketch() {
    if (sketch == null) {
      List<Mark> marks = new ArrayList<>();
      puzzle.marks().forEach(mark -> marks.add(mark.drawing("")));
      Depiction depiction = new Depiction(puzzle);
      puzzle.annotations().stream()
          .filter(
              each -> !(each.clue() instanceof Clue.Cage || each.clue() instanceof Clue.Shading))
          .forEach(each -> marks.addAll(depiction.of(each)));
      sketch = new Sketch(marks, new Copies(marks));
    }
    return sketch;
  }

  @Override
  public List<Site> all(Noun noun) {
    if (!found.containsKey(noun)) {
      List<Site> sites =
          switch (noun) {
            case CAGE -> inReadingOrder(cages());
            case AREA -> Stream.concat(inReadingOrder(shadedAreas()).stream(), patches()).toList();
            case LINE, STRAND, THERMO, ARROW -> paths();
            case DOT, CIRCLE, SQUARE, DIAMOND -> shapes(noun);
            case NUMERAL -> numerals();
            case DIAGONAL -> diagonals();
            case OUTSIDE -> new OutsideSites(this, sketch(), grid).straight();
          };
      found.put(noun, List.of());
      found.putAll(
          sites.stream()
              .filter(
                  site -> !site.cells().isEmpty() && site.cells().stream().allMatch(grid::contains))
              .collect(Collectors.groupingBy(Site::noun)));
    }
    return requireNonNull(found.get(noun));
  }

  Site site(
      Noun noun,
      Form form,
      List<Cell> cells,
      List<Cell> origin,
      String label,
      List<Color> colors,
      List<Piece> pieces) {
    return new Site(
        noun,
        form,
        cells,
        origin,
        label,
        colors,
        pieces.stream().map(Piece::index).filter(index -> index < puzzle.marks().size()).toList());
  }

  /** A site that some marks draw in one pen, without a label. */
  private Site stroked(
      Noun noun, Form form, List<Cell> cells, List<Cell> origin, List<Piece> pieces) {
    return site(noun, form, cells, origin, "", List.of(pieces.get(0).paint().stroke()), pieces);
  }

  /** Links hold their annotations in any order. */
  private static List<Site> inReadingOrder(List<Site> sites) {
    sites.sort(Comparator.comparing(Site::cells, Groups::compare));
    return sites;
  }

  private List<Site> cages() {
    Map<String, Color> strokes = new HashMap<>();
    for (Mark mark : puzzle.marks()) {
      if (mark.figure() instanceof Figure.Path path) {
        strokes.putIfAbsent(mark.of(), path.paint().stroke());
      }
    }
    List<Site> sites = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      if (annotation.isShown() && annotation.clue() instanceof Clue.Cage cage) {
        Color outline =
            annotation.drawn()
                ? Catalogue.look(puzzle, annotation).get(Style.COLOR)
                : strokes.getOrDefault(annotation.id(), Color.BLACK);
        if (!outline.isClear()) {
          sites.add(
              site(
                  Noun.CAGE,
                  Form.CAGE,
                  cage.cells(),
                  List.of(),
                  cage.text(),
                  List.of(outline),
                  List.of()));
        }
      }
    }
    return sites;
  }

  private List<Site> shadedAreas() {
    List<Site> sites = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      if (annotation.isShown() && annotation.clue() instanceof Clue.Shading shading) {
        for (List<Cell> part : Boundary.pieces(grid, shading.cells())) {
          sites.add(area(part.stream().sorted().toList(), shading.colors().get(0), List.of()));
        }
      }
    }
    return sites;
  }

  /** Those that arrows point along, or without any the long ones that are drawn. */
  private List<Site> diagonals() {
    List<Site> pointed = new OutsideSites(this, sketch(), grid).diagonals();
    return !pointed.isEmpty()
        ? pointed
        : LineSightings.diagonals(sketch(), grid).stream()
            .map(
                seen ->
                    stroked(
                        Noun.DIAGONAL, Form.LINE, seen.clue().cells(), List.of(), seen.pieces()))
            .toList();
  }

  /** A pale tint may be named for the colour that it is thinned from. */
  private Site area(List<Cell> cells, Color tint, List<Piece> pieces) {
    return site(
        Noun.AREA, Form.SHADING, cells, List.of(), "", List.of(tint, tint.opaque()), pieces);
  }

  /** The filled outlines that run just inside the sides of their cells. */
  private Stream<Site> patches() {
    return sketch().freePaths().stream()
        .filter(
            piece ->
                piece.paint().hasFill()
                    && !Sketch.isWhite(piece.paint().fill())
                    && piece.path().outline().isPolyline())
        .map(
            piece ->
                area(
                    AreaSightings.enclosed(Outlines.flattened(piece.path().outline()).get(0), grid),
                    piece.paint().fill(),
                    List.of(piece)));
  }

  /** A line that is part of an arrow or of a thermometer is no plain one. */
  private List<Site> paths() {
    List<Course> courses = Course.all(sketch(), grid);
    List<Site> sites = new ArrayList<>();
    Set<Piece> taken = new HashSet<>();
    for (Sighting seen : ArrowSightings.in(sketch(), grid, courses)) {
      Clue.Arrow arrow = (Clue.Arrow) seen.clue();
      taken.addAll(seen.pieces());
      arrow
          .lines()
          .forEach(
              line ->
                  sites.add(
                      stroked(
                          Noun.ARROW,
                          Form.ARROW,
                          line.subList(1, line.size()),
                          arrow.bulb(),
                          seen.pieces())));
    }
    LineSightings.diagonals(sketch(), grid).forEach(seen -> taken.addAll(seen.pieces()));
    Predicate<Course> isPlain =
        course -> !course.isHeaded() && !taken.contains(course.pieces().get(0));
    for (Sighting seen :
        new BulbSightings(sketch(), rules)
            .thermometers(courses.stream().filter(isPlain).toList())) {
      sites.add(
          stroked(Noun.THERMO, Form.THERMOMETER, seen.clue().cells(), List.of(), seen.pieces()));
      // Without the word, a blob on a line may be anything.
      taken.addAll(rules.mentions("thermo") || rules.mentions("bulb") ? seen.pieces() : List.of());
    }
    courses.stream()
        .filter(isPlain)
        .collect(
            Collectors.groupingBy(
                course -> course.paint().stroke(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(lines -> sites.addAll(lines(lines)));
    return sites;
  }

  /** Those of one colour. A line that forks is given as its strands. */
  private List<Site> lines(List<Course> courses) {
    List<Course> whole = LineSightings.whole(courses);
    Set<Piece> used =
        whole.stream().flatMap(line -> line.pieces().stream()).collect(Collectors.toSet());
    return Stream.concat(
            whole.stream(), courses.stream().filter(line -> !used.containsAll(line.pieces())))
        .map(
            line ->
                stroked(
                    used.containsAll(line.pieces()) ? Noun.LINE : Noun.STRAND,
                    Form.LINE,
                    line.cells(),
                    List.of(),
                    line.pieces()))
        .toList();
  }

  private List<Site> shapes(Noun noun) {
    Set<Cell> bulbs =
        puzzle.clues(Clue.Line.class).stream()
            .filter(line -> line.kind() == Clue.Line.Kind.THERMOMETER)
            .map(line -> line.cells().get(0))
            .collect(Collectors.toSet());
    List<Site> sites = new ArrayList<>();
    for (Point spot : sketch().shapeSpots()) {
      List<Cell> cells = Sketch.cellsAt(spot);
      List<Piece> shapes = sketch().shapesAt(spot, shape -> is(noun, shape, cells.size()));
      if (!shapes.isEmpty()) {
        Piece top = shapes.get(shapes.size() - 1);
        List<Piece> texts =
            cells.size() == 1
                ? List.of()
                : sketch().textsNear(spot, Math.max(0.16, top.shape().width() / 2));
        String label =
            texts.stream()
                .sorted(Comparator.comparing(text -> text.text().at()))
                .map(Piece::words)
                .distinct()
                .collect(Collectors.joining(" "))
                .strip();
        boolean isBulb =
            !Sketch.isRinged(top.shape()) && cells.size() == 1 && bulbs.contains(cells.get(0));
        if (!NUMERAL.matcher(label).matches() && !isBulb) {
          sites.add(
              site(
                  noun,
                  cells.size() == 1 ? Form.CIRCLES : Form.DOT,
                  cells,
                  List.of(),
                  label,
                  colors(top.shape()),
                  Stream.concat(shapes.stream(), texts.stream()).toList()));
        }
      }
    }
    // Where the rules have both words, what lies between two cells is a dot.
    if (noun == Noun.CIRCLE && rules.mentions("dot")) {
      sites.removeIf(site -> site.cells().size() == 2);
    }
    return sites;
  }

  private static boolean is(Noun noun, Shape shape, int cells) {
    boolean shows =
        Sketch.isRinged(shape)
            ? !Sketch.isWhite(shape.paint().stroke()) || shape.paint().hasFill()
            : !Sketch.isWhite(shape.paint().fill());
    boolean turned = Math.abs(shape.angle()) % 90 == 45;
    boolean round =
        shape.isCircle()
            || (shape.radius() > 0.45 * shape.width()
                && Math.abs(shape.width() - shape.height()) < 0.03);
    boolean boxy = shape.form() == Shape.Form.RECTANGLE && !round;
    return shows
        && switch (noun) {
          case DOT -> cells > 1 && round && Sketch.measures(shape, 0.1, 0.65);
          case CIRCLE ->
              round
                  && Sketch.measures(
                      shape, cells == 1 ? 0.42 : 0.2, cells == 4 ? Sketch.WIDEST_CIRCLE : 1.05);
          default -> boxy && turned == (noun == Noun.DIAMOND) && Sketch.measures(shape, 0.12, 0.95);
        };
  }

  /** A white shape with a coloured rim is named for the rim. */
  private static List<Color> colors(Shape shape) {
    Color fill = shape.paint().fill().onWhite();
    Color rim = shape.paint().stroke();
    if (!Sketch.isRinged(shape)) {
      return List.of(fill);
    }
    return Sketch.isWhite(fill) && !rim.isGrey() ? List.of(rim, fill) : List.of(fill, rim);
  }

  Stream<Piece> texts() {
    return sketch().textSpots().stream()
        .flatMap(spot -> sketch().textsNear(spot, 0.36).stream())
        .distinct();
  }

  private static List<Cell> cellsAt(Piece text) {
    return Sketch.cellsAt(Sketch.spot(text.text().at()));
  }

  private List<Site> numerals() {
    return texts()
        .filter(text -> NUMERAL.matcher(text.words()).matches() && text.text().angle() == 0)
        .map(
            text ->
                site(
                    Noun.NUMERAL,
                    Form.DOT,
                    cellsAt(text),
                    List.of(),
                    text.words(),
                    List.of(),
                    List.of(text)))
        .filter(site -> site.cells().size() == 2)
        .toList();
  }

  @Override
  public List<Site> notes() {
    return texts()
        .filter(text -> cellsAt(text).size() != 2)
        .map(
            text ->
                site(
                    Noun.CIRCLE,
                    Form.CIRCLES,
                    List.of(Cell.containing(text.text().at())),
                    List.of(),
                    text.words(),
                    List.of(),
                    List.of(text)))
        .filter(site -> grid.contains(site.cells().get(0)))
        .toList();
  }

  @Override
  public List<Site> signs() {
    List<Site> signs = new ArrayList<>();
    for (Piece text : texts().toList()) {
      List<Cell> cells = cellsAt(text);
      Heading heading = SpotSightings.pointing(text.words());
      if (cells.size() == 2
          && (heading != null || List.of("=", "||", "‖").contains(text.words()))) {
        List<Cell> ordered =
            heading == null
                ? cells
                : ChevronSightings.inequality(
                        cells, Heading.nearest(heading.degrees() + text.text().angle()))
                    .map(Clue::cells)
                    .orElse(List.of());
        signs.add(
            site(
                Noun.DOT,
                Form.DOT,
                ordered,
                List.of(),
                heading == null ? "=" : "<",
                List.of(),
                List.of(text)));
      }
    }
    ChevronSightings.in(sketch(), grid, rules).stream()
        .filter(seen -> seen.clue() instanceof Clue.Pair)
        .forEach(
            seen ->
                signs.add(
                    site(
                        Noun.DOT,
                        Form.DOT,
                        seen.clue().cells(),
                        List.of(),
                        "<",
                        List.of(),
                        seen.pieces())));
    return signs;
  }
}
