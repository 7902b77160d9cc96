package io.github.pangrid.infer;

import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Counter;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Relation;
import io.github.pangrid.model.Variant.Total;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The clues that set a condition on the digits of drawn things. */
final class ConditionSayings {
  private final SiteSayings things;
  private final Gist gist;
  private final List<Site> sites;
  private final Site.Source source;
  private final Puzzle puzzle;

  ConditionSayings(SiteSayings things) {
    this.things = things;
    gist = things.gist();
    sites = things.sites();
    source = things.source();
    puzzle = things.puzzle();
  }

  List<Claim> of(String saying) {
    return switch (saying) {
      case "steep" ->
          things.each(
              site -> site.form() == Form.THERMOMETER ? relation(site, 2, gist) : Stream.empty());
      case "relation" -> things.each(site -> relation(site, 2, gist));
      case "runs" ->
          things.each(
              site ->
                  site.form().isPath()
                      ? relation(site, gist.numbers().get(0), gist.after("adjacent"))
                      : Stream.empty());
      case "total" ->
          isOneTotal()
              ? sharedTotal()
              : things.each(
                  site -> total(site, site.cells(), gist.has("twodigit") ? gist.after("2") : gist));
      case "corner-total" ->
          things.each(
              site ->
                  site.form() == Form.DOT
                      ? total(site, site.cells(), gist.has("4") ? gist.withoutFirstNumber() : gist)
                      : Stream.empty());
      case "two-parities" ->
          things.each(site -> site.cells().size() == 2 ? relation(site, 2, gist) : Stream.empty());
      case "one-parity" -> things.each(ConditionSayings::oneParity);
      case "lead-runs" -> things.each(ConditionSayings::leadRuns);
      case "outside-sum" ->
          things.each(
              site ->
                  total(
                      site,
                      SiteSayings.nearest(site, gist.numbers().get(0)),
                      gist.withoutFirstNumber()));
      case "one-is-sum" -> things.each(ConditionSayings::oneIsSum);
      case "counter" -> things.each(this::counter);
      case "measured-arrow" -> things.each(this::measuredArrow);
      case "each-cell" -> things.each(this::qualities);
      case "same-by-colour" -> sameByColor();
      case "same-digit" -> things.each(ConditionSayings::sameDigit);
      default -> things.ofGroups(saying);
    };
  }

  private static Stream<Clue> oneParity(Site site) {
    Condition noneOrAll = Condition.of(Measure.ODD_COUNT, 0, Set.copyOf(site.cells()).size());
    return Stream.of(new Total(site.form(), site.cells(), "", noneOrAll));
  }

  private static Stream<Clue> leadRuns(Site site) {
    return site.form().isPath() && site.cells().size() > 2
        ? Stream.of(new Relation(site.form(), site.cells(), "", 3, Condition.of(Measure.LEAD, 0)))
        : Stream.empty();
  }

  private static Stream<Clue> oneIsSum(Site site) {
    return site.cells().size() > 2
        ? Stream.of(new Total(site.form(), site.cells(), "", Condition.of(Measure.LEAD, 0)))
        : Stream.empty();
  }

  private static Stream<Clue> sameDigit(Site site) {
    Condition same = Condition.of(Measure.DIFFERENCE, 0);
    return site.cells().size() == 2
        ? Stream.of(new Relation(site.form(), site.cells(), "", 2, same))
        : Stream.empty();
  }

  private Stream<Clue> measuredArrow(Site site) {
    return site.noun() == Noun.ARROW && site.origin().size() <= 2
        ? Stream.of(new Counter(site.origin(), Conditions.measure(gist), Form.ARROW, site.cells()))
        : Stream.empty();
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
    boolean ofTheWhole =
        site.form().isPath()
            && span == 2
            && site.cells().size() > 2
            && said.first("adjacent", "rise", "order").isEmpty();
    return Conditions.of(said, site.label())
        .filter(unused -> fits && !overridden)
        .map(
            condition ->
                ofTheWhole
                    ? Plainest.ofWholeLine(site, condition, puzzle)
                    : Plainest.relation(site, span, condition, puzzle))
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

  /** A lone cell has no sum, so "the green cells add up to 40" is said of them all. */
  private boolean isOneTotal() {
    return gist.has("sum")
        && !gist.numbers().isEmpty()
        && sites.stream()
            .anyMatch(
                site ->
                    site.cells().size() == 1
                        && site.label().isEmpty()
                        && site.form() != Form.CAGE
                        && site.form() != Form.OUTSIDE);
  }

  private List<Claim> sharedTotal() {
    return Conditions.of(gist, "")
        .map(
            condition ->
                things.together(cells -> new Total(sites.get(0).form(), cells, "", condition)))
        .orElse(List.of());
  }

  /** A cage or a line that is "prime" may be so as a whole. */
  private Stream<Clue> qualities(Site site) {
    boolean parity = !gist.first("odd", "even").isEmpty();
    if (parity
        ? site.form() == Form.DOT && !gist.has("joined")
        : site.noun() != Noun.CIRCLE || site.cells().size() > 1) {
      return Stream.empty();
    }
    return site.cells().stream()
        .flatMap(
            cell ->
                parity
                    ? Stream.of(
                        new Clue.Marker(
                            gist.has("odd") ? Clue.Marker.Kind.ODD : Clue.Marker.Kind.EVEN, cell))
                    : Conditions.ofDigit(gist)
                        .map(condition -> new Total(Form.CIRCLES, List.of(cell), "", condition))
                        .stream());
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
    String reach =
        gist.has("orthogonal") && gist.has("corner")
            ? "king"
            : gist.first("orthogonal", "corner", "around", "king");
    Predicate<Cell> counts =
        each ->
            each.equals(cell)
                ? gist.has("including")
                : !reach.equals(cell.neighbors().contains(each) ? "corner" : "orthogonal");
    List<Cell> around =
        Cell.block(cell.plus(-1, -1), cell.plus(1, 1)).stream()
            .filter(puzzle.grid()::contains)
            .filter(counts)
            .toList();
    return reach.isEmpty() || around.isEmpty()
        ? Stream.empty()
        : Stream.of(new Counter(bulb, measure, Form.SHADING, around));
  }
}
