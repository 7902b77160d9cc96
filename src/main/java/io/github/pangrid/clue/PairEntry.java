package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.entry.Traits.Evidence;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Measures;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The clues between two cells. */
final class PairEntry extends Entry<Pair> {
  /** Whether two digits fit a clue's value. */
  private interface Relation {
    boolean holds(int one, int other, int value);
  }

  private interface Drawing {
    List<Mark> of(Point at, Point first, String value, Look look);
  }

  /** {@code fault} is a format for both digits and the value. */
  private record Rule(@Nullable Integer usualValue, Relation relation, String fault) {}

  private static final Map<String, String> ROMAN = Map.of("5", "V", "10", "X", "15", "XV");
  private static final Drawing DOT =
      (at, first, value, look) -> look.labelled(look.circle(at), value);

  static PairEntry of(Pair.Kind kind) {
    return switch (kind) {
      case DIFFERENCE ->
          new PairEntry(
              kind,
              "white dot",
              Look.DOT,
              Finder.SPOT,
              DOT,
              new Rule(
                  1, (a, b, value) -> Math.abs(a - b) == value, "%s and %s do not differ by %s."));
      case RATIO ->
          new PairEntry(
              kind,
              "black dot",
              Look.DOT.with(Style.FILL, Color.BLACK).with(Style.TEXT_COLOR, Color.WHITE),
              Finder.SPOT,
              DOT,
              new Rule(
                  2,
                  (a, b, value) -> a == b * value || b == a * value,
                  "%s and %s are not in the ratio 1:%s."));
      case XV ->
          new PairEntry(
              kind,
              "X or V",
              Look.ON_TOP
                  .with(Style.SIZE, 0.25)
                  .with(Style.FILL, Color.WHITE)
                  .with(Style.FONT_SIZE, 0.37),
              Finder.SPOT,
              (at, first, value, look) ->
                  look.labelled(look.square(at), ROMAN.getOrDefault(value, value)),
              new Rule(null, (a, b, value) -> a + b == value, "%s and %s do not add up to %s."));
      case INEQUALITY ->
          new PairEntry(
              kind,
              "inequality",
              Look.ON_TOP.with(Style.WIDTH, 0.04).with(Style.SIZE, 0.3),
              Finder.CHEVRON,
              (at, first, value, look) ->
                  List.of(
                      look.chevron(
                          at, at.angleTo(first), look.get(Style.SIZE) / 2, look.get(Style.SIZE))),
              new Rule(0, (a, b, value) -> a < b, "%s is not less than %s."));
    };
  }

  private final Pair.Kind kind;
  private final Drawing drawing;
  private final Rule rule;

  private PairEntry(
      Pair.Kind kind, String name, Style look, Finder finder, Drawing drawing, Rule rule) {
    super(new Traits(name, look, finder, Evidence.DRAWING_WITH_BRIEF_RULES, Reads.VALUES));
    this.kind = kind;
    this.drawing = drawing;
    this.rule = rule;
  }

  @Override
  public Pair read(Fields fields) {
    List<Cell> cells = fields.twoCells("cells");
    return new Pair(kind, cells.get(0), cells.get(1), fields.integerOrNull("value"));
  }

  @Override
  public void write(Pair pair, Fields.Sink fields) {
    fields.put("cells", pair.cells()).put("value", pair.value());
  }

  @Override
  public List<Mark> draw(Pair pair, Look look, Surroundings around) {
    Point first = around.grid().center(pair.first());
    Point at = first.midway(around.grid().center(pair.second()));
    return drawing.of(at, first, Objects.toString(pair.value(), ""), look);
  }

  @Override
  public Style measure(Pair pair, List<Mark> marks) {
    return Measures.of(
        marks,
        (sign, style) ->
            style.with(Style.SIZE, Measures.rounded(sign.start().distance(sign.end()))));
  }

  @Override
  public List<Demand> rule(Pair pair, Surroundings around) {
    Integer value = pair.value() == null ? rule.usualValue() : pair.value();
    if (value == null) {
      return Demand.unknown(pair.cells());
    }
    Table table =
        Table.of(pair.first(), pair.second(), (a, b) -> rule.relation().holds(a, b, value));
    return Demand.onNumbers(
        pair.cells(),
        List.of(table),
        digits -> rule.fault().formatted(digits.at(pair.first()), digits.at(pair.second()), value));
  }

  @Override
  public List<Fact> facts(Pair pair, Surroundings around) {
    boolean usual = pair.value() == null || pair.value().equals(rule.usualValue());
    return Fact.of(pair, usual ? "" : "of " + pair.value());
  }

  @Override
  public String sentence(Pair pair, Naming naming) {
    boolean plain = pair.value() == null;
    return switch (kind) {
      case DIFFERENCE ->
          plain
              ? "Two digits with " + naming.filled("dot") + " between them are consecutive."
              : "A number on "
                  + naming.filled("dot")
                  + " is the difference between its two digits.";
      case RATIO ->
          plain
              ? "Of two digits with "
                  + naming.filled("dot")
                  + " between them, one is double the other."
              : "A number on " + naming.filled("dot") + " is the ratio of its two digits.";
      case XV -> plain ? "" : sumSentence(String.valueOf(pair.value()));
      case INEQUALITY -> "An inequality sign points to the smaller of two digits.";
    };
  }

  private static String sumSentence(String sum) {
    String numeral = ROMAN.get(sum);
    return numeral == null
        ? "A number between two cells is the sum of their digits."
        : "Two digits separated by "
            + (numeral.equals("V") ? "a " : "an ")
            + numeral
            + " add up to "
            + sum
            + ".";
  }
}
