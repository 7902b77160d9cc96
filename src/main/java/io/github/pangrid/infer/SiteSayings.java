package io.github.pangrid.infer;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Contents;
import io.github.pangrid.model.Variant.Counter;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Mix;
import io.github.pangrid.model.Variant.Relation;
import io.github.pangrid.model.Variant.Total;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clues that each saying makes of the drawn things that it is said of. */
final class SiteSayings {

  private static final int BOX_DEPTH = 3;
  private static final Map<Set<List<Integer>>, Line.Kind> USUAL_GROUPS =
      Map.of(
          Set.of(List.of(1, 2, 3), List.of(4, 5, 6), List.of(7, 8, 9)), Line.Kind.ENTROPIC,
          Set.of(List.of(1, 4, 7), List.of(2, 5, 8), List.of(3, 6, 9)), Line.Kind.MODULAR);

  private final Gist gist;
  private final List<Site> sites;
  private final Site.Source source;
  private final Puzzle puzzle;

  SiteSayings(Gist gist, List<Site> sites, Site.Source source, Puzzle puzzle) {
    this.gist = gist;
    this.sites = sites;
    this.source = source;
    this.puzzle = puzzle;
  }

  /** The sayings on lines are here, and each further table takes what the one before it leaves. */
  List<Claim> of(String saying) {
    return switch (saying) {
      case "renban" -> asGroups(site -> new Line(Line.Kind.RENBAN, site.cells(), null));
      case "nabner" -> lines(Line.Kind.NABNER, null);
      case "palindrome" -> lines(Line.Kind.PALINDROME, null);
      case "same-difference" -> lines(Line.Kind.SAME_DIFFERENCE, null);
      case "region-sum" -> lines(Line.Kind.REGION_SUM, null);
      case "region-total" -> lines(Line.Kind.REGION_TOTAL, null);
      case "sum-line" -> lines(Line.Kind.SUM_LINE, unless(gist.after("sum").numbers().get(0), 10));
      case "bulbless" ->
          lines(
              Line.Kind.BULBLESS_THERMOMETER,
              unless(
                  gist.has("stay") || gist.has("slow")
                      ? 0
                      : gist.numbers().stream().findFirst().orElse(1),
                  1));
      case "index-line" -> each(this::indexLine);
      case "split-pea" -> each(this::splitPeas);
      case "mixed-line" -> each(this::mixedLine);
      case "thermometer" ->
          each(
              site ->
                  site.form() == Form.THERMOMETER
                      ? Stream.of(
                          new Line(
                              gist.has("stay") ? Line.Kind.SLOW_THERMOMETER : Line.Kind.THERMOMETER,
                              site.cells(),
                              null))
                      : Stream.empty());
      case "named-line" ->
          lines(
              gist.has("entropy")
                  ? Line.Kind.ENTROPIC
                  : gist.has("sum") ? Line.Kind.REGION_SUM : Line.Kind.MODULAR,
              null);
      default -> ofConditions(saying);
    };
  }

  private List<Claim> ofConditions(String saying) {
    return switch (saying) {
      case "steep" ->
          each(site -> site.form() == Form.THERMOMETER ? relation(site, 2, gist) : Stream.empty());
      case "relation" -> each(site -> relation(site, 2, gist));
      case "runs" ->
          each(
              site ->
                  site.form().isPath()
                      ? relation(site, gist.numbers().get(0), gist.after("adjacent"))
                      : Stream.empty());
      case "total" ->
          each(site -> total(site, site.cells(), gist.has("twodigit") ? gist.after("2") : gist));
      case "outside-sum" ->
          each(
              site -> total(site, nearest(site, gist.numbers().get(0)), gist.withoutFirstNumber()));
      case "one-is-sum" ->
          each(
              site ->
                  Stream.of(
                      new Total(site.form(), site.cells(), "", Condition.of(Measure.LEAD, 0))));
      case "counter" -> each(this::counter);
      case "measured-arrow" ->
          each(
              site ->
                  site.noun() != Noun.ARROW || site.origin().size() > 2
                      ? Stream.empty()
                      : Stream.of(
                          new Counter(
                              site.origin(), Conditions.measure(gist), Form.ARROW, site.cells())));
      case "each-cell" ->
          each(
              site ->
                  site.cells().stream()
                      .filter(
                          cell ->
                              site.form() != Form.DOT
                                  && (!gist.has("prime") || site.form() == Form.CIRCLES))
                      .map(this::quality));
      case "same-by-colour" -> sameByColor();
      case "same-digit" ->
          each(
              site ->
                  site.cells().size() == 2
                      ? Stream.of(
                          new Relation(
                              site.form(),
                              site.cells(),
                              "",
                              2,
                              Condition.of(Measure.DIFFERENCE, 0)))
                      : Stream.empty());
      default -> ofSums(saying);
    };
  }

  private List<Claim> ofSums(String saying) {
    SumSayings sums = new SumSayings(gist, sites, source);
    return switch (saying) {
      case "equal-sums" -> sums.equal();
      case "distinct-sums" -> sums.distinct();
      case "numbered-sums" -> sums.numbered();
      case "compared-sums" -> sums.compared();
      case "magic" ->
          each(
              site ->
                  Contents.isSquare(site.cells())
                      ? Stream.of(
                          new Contents(
                              Contents.Kind.MAGIC_SQUARE, site.form(), site.cells(), List.of()))
                      : Stream.empty());
      default -> ofContents(saying);
    };
  }

  private List<Claim> ofContents(String saying) {
    return switch (saying) {
      // In a cage, it may be that cage alone that counts.
      case "counting" ->
          sites.stream().anyMatch(site -> site.noun() == Noun.CAGE)
              ? List.of()
              : together(
                  cells ->
                      new Contents(Contents.Kind.COUNTING_CIRCLES, Form.CIRCLES, cells, List.of()));
      case "look-and-say" ->
          each(
              site ->
                  site.label().length() % 2 == 0
                      ? shown(Contents.Kind.LOOK_AND_SAY, site, site.cells())
                      : Stream.empty());
      case "outside-digits" ->
          each(
              site ->
                  shown(
                      Contents.Kind.OUTSIDE_DIGITS,
                      site,
                      nearest(site, gist.numbers().stream().findFirst().orElse(BOX_DEPTH))));
      case "anti-quadruple" ->
          each(
              site ->
                  site.form() == Form.DOT
                      ? shown(Contents.Kind.ANTI_QUADRUPLE, site, site.cells())
                      : Stream.empty());
      case "no-repeats" -> noRepeats();
      case "each-digit" ->
          gist.numbers().get(1) == Groups.digitCount(puzzle)
                  && sites.stream().allMatch(site -> site.cells().size() == gist.numbers().get(1))
              ? noRepeats()
              : List.of();
      case "indexer" ->
          each(
              site ->
                  Stream.of(
                      new Clue.Area(
                          gist.has("region")
                              ? Clue.Area.Kind.BOX_INDEXER
                              : gist.first("row", "column").equals("row")
                                  ? Clue.Area.Kind.ROW_INDEXER
                                  : Clue.Area.Kind.COLUMN_INDEXER,
                          site.cells())));
      default -> throw new IllegalStateException("no meaning for the saying " + saying);
    };
  }

  private List<Claim> each(Function<Site, Stream<? extends Clue>> clues) {
    return sites.stream()
        .flatMap(site -> clues.apply(site).map(clue -> new Claim(clue, site)))
        .toList();
  }

  private List<Claim> together(Function<List<Cell>, Clue> clue) {
    List<Site> inCells = sites.stream().filter(site -> site.form() != Form.DOT).toList();
    return inCells.isEmpty()
        ? List.of()
        : List.of(
            new Claim(
                clue.apply(inCells.stream().flatMap(site -> site.cells().stream()).toList()),
                inCells));
  }

  /** A line has a value only where that is not the usual one. */
  static @Nullable Integer unless(int value, int usual) {
    return value == usual ? null : value;
  }

  private List<Claim> lines(Line.Kind kind, @Nullable Integer value) {
    return each(
        site ->
            site.form().isPath() && site.form() != Form.OUTSIDE
                ? Stream.of(new Line(kind, site.cells(), value))
                : Stream.empty());
  }

  private static List<Cell> nearest(Site site, int count) {
    return site.noun() == Noun.OUTSIDE && count > 0 && count <= site.cells().size()
        ? site.cells().subList(0, count)
        : List.of();
  }

  private Set<Cell> cellsWith(Noun... nouns) {
    return Stream.of(nouns)
        .flatMap(noun -> source.all(noun).stream())
        .filter(site -> site.cells().size() == 1)
        .map(site -> site.cells().get(0))
        .collect(Collectors.toSet());
  }

  /** It starts at the one end that has a shape. */
  private Stream<Clue> indexLine(Site site) {
    Set<Cell> starts = gist.has("circle") ? cellsWith(Noun.CIRCLE) : cellsWith(Noun.DIAMOND);
    List<Cell> cells = new ArrayList<>(site.cells());
    boolean onward = starts.contains(cells.get(0));
    if (!onward) {
      Collections.reverse(cells);
    }
    return site.form().isPath()
            && starts.contains(cells.get(0))
            && !starts.contains(cells.get(cells.size() - 1))
        ? Stream.of(new Line(Line.Kind.INDEX_LINE, cells, null))
        : Stream.empty();
  }

  /** One from each circle to the next. */
  private Stream<Clue> splitPeas(Site site) {
    Set<Cell> circles = cellsWith(Noun.CIRCLE);
    List<Cell> cells = new ArrayList<>(site.cells());
    if (cells.size() > 1 && cells.get(0).equals(cells.get(cells.size() - 1))) {
      // A loop goes on to its first circle.
      int first =
          IntStream.range(0, cells.size())
              .filter(i -> circles.contains(cells.get(i)))
              .findFirst()
              .orElse(0);
      cells.addAll(site.cells().subList(1, first + 1));
    }
    int[] ends =
        IntStream.range(0, cells.size())
            .filter(i -> site.form().isPath() && circles.contains(cells.get(i)))
            .toArray();
    return IntStream.range(1, ends.length)
        .mapToObj(
            i -> new Line(Line.Kind.SPLIT_PEA, cells.subList(ends[i - 1], ends[i] + 1), null));
  }

  private Stream<Clue> mixedLine(Site site) {
    return Conditions.groups(gist, gist.numbers().get(0))
        .filter(unused -> site.form().isPath())
        .map(
            groups -> {
              Line.Kind kind = USUAL_GROUPS.get(Set.copyOf(groups));
              return kind == null || Groups.digitCount(puzzle) != 9
                  ? new Mix(site.cells(), groups)
                  : (Clue) new Line(kind, site.cells(), null);
            })
        .stream();
  }

  private Stream<Clue> relation(Site site, int span, Gist said) {
    boolean fits =
        site.cells().size() >= span
            && site.form() != Form.OUTSIDE
            && (site.form() != Form.DOT || site.cells().size() == 2);
    // A number on a dot overrides what the rules say of plain ones.
    boolean overridden =
        site.form() == Form.DOT
            && site.noun() != Noun.NUMERAL
            && Decimals.integer(site.label()) != null
            && !said.toString().matches("( \\D+)*( sum| product| difference)");
    return Conditions.of(said, site.label())
        .filter(unused -> fits && !overridden)
        .map(condition -> Plainest.relation(site, span, condition, puzzle))
        .stream();
  }

  private Stream<Clue> total(Site site, List<Cell> cells, Gist said) {
    if (cells.isEmpty()
        || site.noun() == Noun.ARROW
        || (site.noun() == Noun.OUTSIDE && cells.size() == site.cells().size())) {
      return Stream.empty();
    } else if (site.form() == Form.DOT && cells.size() == 2) {
      return relation(site, 2, said);
    }
    return Conditions.of(said, site.label())
        .map(condition -> Plainest.total(site, cells, condition))
        .stream();
  }

  private List<Claim> sameByColor() {
    return sites.stream()
        .filter(site -> site.form() == Form.CIRCLES)
        .collect(Collectors.groupingBy(Site::colors, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1)
        .map(
            alike ->
                new Claim(
                    new Total(
                        Form.CIRCLES,
                        alike.stream().map(site -> site.cells().get(0)).toList(),
                        "",
                        Condition.of(Measure.VARIETY, 1)),
                    alike))
        .toList();
  }

  private Stream<Clue> counter(Site site) {
    Measure measure = Conditions.measure(gist);
    List<Cell> bulb = site.cells();
    List<Site> groups =
        Stream.of(Noun.LINE, Noun.THERMO, Noun.CAGE, Noun.ARROW, Noun.AREA)
            .filter(noun -> gist.has(noun.id()))
            .flatMap(noun -> source.all(noun).stream())
            .toList();
    if (bulb.size() != 1) {
      return Stream.empty();
    } else if (!groups.isEmpty()) {
      return groups.stream()
          .filter(each -> each.cells().containsAll(bulb) || each.origin().equals(bulb))
          .map(each -> new Counter(bulb, measure, each.form(), each.cells()));
    }
    Cell cell = bulb.get(0);
    List<Cell> around =
        Cell.block(cell.plus(-1, -1), cell.plus(1, 1)).stream()
            .filter(
                each ->
                    puzzle.grid().contains(each) && (gist.has("including") || !each.equals(cell)))
            .toList();
    return gist.first("around", "king").isEmpty() || around.isEmpty()
        ? Stream.empty()
        : Stream.of(new Counter(bulb, measure, Form.SHADING, around));
  }

  private static Stream<Clue> shown(Contents.Kind kind, Site site, List<Cell> cells) {
    String digits = site.label().replaceAll("[\\s,]", "");
    return cells.isEmpty() || digits.isEmpty() || !Gist.isNumber(digits)
        ? Stream.empty()
        : Stream.of(
            new Contents(
                kind,
                site.form(),
                cells,
                digits.chars().map(digit -> digit - '0').boxed().toList()));
  }

  private Clue quality(Cell cell) {
    return gist.has("prime")
        ? new Total(
            Form.CIRCLES,
            List.of(cell),
            "",
            new Condition(Measure.SUM, Condition.Test.PRIME, List.of(), false))
        : new Clue.Marker(gist.has("odd") ? Clue.Marker.Kind.ODD : Clue.Marker.Kind.EVEN, cell);
  }

  /** Shapes on single cells are one group, and any larger thing is a group by itself. */
  private List<Claim> asGroups(Function<Site, Clue> clue) {
    List<Claim> claims =
        sites.stream().allMatch(site -> site.cells().size() == 1 && site.form() == Form.CIRCLES)
            ? together(
                cells ->
                    clue.apply(
                        new Site(
                            Noun.CIRCLE, Form.CIRCLES, cells, List.of(), "", List.of(), List.of())))
            : each(
                site -> site.form() == Form.OUTSIDE ? Stream.empty() : Stream.of(clue.apply(site)));
    return claims.stream()
        .filter(claim -> Set.copyOf(claim.clue().cells()).size() <= Groups.digitCount(puzzle))
        .toList();
  }

  private List<Claim> noRepeats() {
    return asGroups(
        site ->
            site.noun() == Noun.CAGE
                ? new Clue.Cage(site.cells(), null, site.label(), true)
                : site.noun() == Noun.AREA
                    ? new Clue.Area(Clue.Area.Kind.EXTRA_REGION, site.cells())
                    : new Contents(Contents.Kind.NO_REPEATS, site.form(), site.cells(), List.of()));
  }
}
