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

  private static final Map<String, String> ROMAN = Map.of("5", "V", "10", "X", "15", "XV");

  private final Pair.Kind kind;

  PairEntry(Pair.Kind kind) {
    super(
        switch (kind) {
          case DIFFERENCE -> traits("white dot", Look.DOT, Finder.SPOT);
          case RATIO ->
              traits(
                  "black dot",
                  Look.DOT.with(Style.FILL, Color.BLACK).with(Style.TEXT_COLOR, Color.WHITE),
                  Finder.SPOT);
          case XV ->
              traits(
                  "X or V",
                  Look.ON_TOP
                      .with(Style.SIZE, 0.25)
                      .with(Style.FILL, Color.WHITE)
                      .with(Style.FONT_SIZE, 0.37),
                  Finder.SPOT);
          case INEQUALITY ->
              traits(
                  "inequality",
                  Look.ON_TOP.with(Style.WIDTH, 0.04).with(Style.SIZE, 0.3),
                  Finder.CHEVRON);
        });
    this.kind = kind;
  }

  private static Traits traits(String name, Style look, Finder finder) {
    return new Traits(name, look, finder, Evidence.DRAWING_WITH_BRIEF_RULES, Reads.VALUES);
  }

  private @Nullable Integer usualValue() {
    return switch (kind) {
      case DIFFERENCE -> 1;
      case RATIO -> 2;
      case XV -> null;
      case INEQUALITY -> 0;
    };
  }

  private boolean holds(int a, int b, int value) {
    return switch (kind) {
      case DIFFERENCE -> Math.abs(a - b) == value;
      case RATIO -> a == b * value || b == a * value;
      case XV -> a + b == value;
      case INEQUALITY -> a < b;
    };
  }

  private String fault(int a, int b, int value) {
    return switch (kind) {
      case DIFFERENCE -> a + " and " + b + " do not differ by " + value + ".";
      case RATIO -> a + " and " + b + " are not in the ratio 1:" + value + ".";
      case XV -> a + " and " + b + " do not add up to " + value + ".";
      case INEQUALITY -> a + " is not less than " + b + ".";
    };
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
    String value = Objects.toString(pair.value(), "");
    double size = look.get(Style.SIZE);
    return switch (kind) {
      case DIFFERENCE, RATIO -> look.labelled(look.circle(at), value);
      case XV -> look.labelled(look.square(at), ROMAN.getOrDefault(value, value));
      case INEQUALITY -> List.of(look.chevron(at, at.angleTo(first), size / 2, size));
    };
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
    Integer value = pair.value() == null ? usualValue() : pair.value();
    if (value == null) {
      return Demand.unknown(pair.cells());
    }
    Table table = Table.of(pair.first(), pair.second(), (a, b) -> holds(a, b, value));
    return Demand.onNumbers(
        pair.cells(),
        List.of(table),
        digits -> fault(digits.at(pair.first()), digits.at(pair.second()), value));
  }

  @Override
  public List<Fact> facts(Pair pair, Surroundings around) {
    boolean usual = pair.value() == null || pair.value().equals(usualValue());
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
