package io.github.pangrid.infer;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Contents;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Mix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clues that each saying makes of the drawn things that it is said of. */
record SiteSayings(Gist gist, List<Site> sites, Site.Source source, Puzzle puzzle) {

  private static final int BOX_DEPTH = 3;
  private static final Map<Set<List<Integer>>, Line.Kind> USUAL_GROUPS =
      Map.of(
          Set.of(List.of(1, 2, 3), List.of(4, 5, 6), List.of(7, 8, 9)), Line.Kind.ENTROPIC,
          Set.of(List.of(1, 4, 7), List.of(2, 5, 8), List.of(3, 6, 9)), Line.Kind.MODULAR);

  /** The sayings on lines are here, and each further table takes what the one before it leaves. */
  List<Claim> of(String saying) {
    return switch (saying) {
      case "renban" -> asGroups(site -> new Line(Line.Kind.RENBAN, site.cells(), null));
      case "nabner" -> lines(Line.Kind.NABNER, null);
      case "palindrome" -> lines(Line.Kind.PALINDROME, null);
      case "sequence" -> lines(Line.Kind.SEQUENCE, null);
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
      default -> new ConditionSayings(this).of(saying);
    };
  }

  List<Claim> ofGroups(String saying) {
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
      case "counting" -> counting();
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

  List<Claim> each(Function<Site, Stream<? extends Clue>> clues) {
    return sites.stream()
        .flatMap(site -> clues.apply(site).map(clue -> new Claim(clue, site)))
        .toList();
  }

  List<Claim> together(Function<List<Cell>, Clue> clue) {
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

  static List<Cell> nearest(Site site, int count) {
    return !site.origin().isEmpty()
            && site.form() == Form.OUTSIDE
            && count > 0
            && count <= site.cells().size()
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

  /** Without "that cage", it is open whether one cage counts or all do. */
  private List<Claim> counting() {
    if (gist.has("own")
        && sites.stream().allMatch(site -> site.cells().size() > 1 && site.form() != Form.DOT)) {
      return each(
          site ->
              Stream.of(
                  new Contents(
                      Contents.Kind.COUNTING_CIRCLES, site.form(), site.cells(), List.of())));
    }
    return sites.stream().anyMatch(site -> site.noun() == Noun.CAGE && site.cells().size() > 1)
        ? List.of()
        : together(
            cells -> new Contents(Contents.Kind.COUNTING_CIRCLES, Form.CIRCLES, cells, List.of()));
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
