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
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Measures;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The numbers outside the board, about the cells that they look along. */
final class OutsideEntry extends Entry<Outside> {
  private static final Style PLAIN = Look.ON_TOP.with(Style.FONT_SIZE, 0.6);
  private static final Style RINGED =
      Look.rimmed(PLAIN, 0.8, Color.CLEAR, Color.BLACK, 0.03).with(Style.FONT_SIZE, 0.5);
  private static final Style POINTING =
      PLAIN
          .with(Style.FONT_SIZE, 0.5)
          .with(Style.WIDTH, 0.04)
          .with(Style.HEAD, 0.15)
          .with(Style.GAP, 0.42)
          .with(Style.TRIM, -0.7);

  private final Outside.Kind kind;

  OutsideEntry(Outside.Kind kind) {
    super(
        switch (kind) {
          case LITTLE_KILLER ->
              new Traits(
                  "little killer",
                  POINTING,
                  Finder.ARROW_OUTSIDE,
                  Evidence.DRAWING_WITH_BRIEF_RULES,
                  Reads.VALUES);
          case SANDWICH -> new Traits("sandwich sum", PLAIN, Finder.NUMBER_OUTSIDE);
          case X_SUM -> ringed("X-sum");
          case SKYSCRAPER -> ringed("skyscraper");
          case NUMBERED_ROOM -> new Traits("numbered room", PLAIN, Finder.NUMBER_OUTSIDE);
        });
    this.kind = kind;
  }

  private static Traits ringed(String name) {
    return new Traits(name, RINGED, Finder.NUMBER_OUTSIDE, Evidence.USUAL_LOOK, Reads.VALUES);
  }

  private Shape ring(Look look, Point at) {
    double size = look.get(Style.SIZE);
    return kind == Outside.Kind.SKYSCRAPER
        ? Shape.box(at, size * 0.8, size, look.brush())
        : look.circle(at);
  }

  private Constraint.Total total(List<Cell> seen, int value, Surroundings around) {
    return switch (kind) {
      case LITTLE_KILLER -> Sum.of(seen, value);
      case SANDWICH -> sandwich(seen, value, around);
      case X_SUM -> new Scan(seen, 2, OutsideEntry::xSum, value);
      case SKYSCRAPER -> new Scan(seen, 2, OutsideEntry::skyscraper, value);
      case NUMBERED_ROOM -> new Scan(seen, 2, OutsideEntry::room, value);
    };
  }

  /** Where a line holds every digit its crusts are known, and the scan has far less to remember. */
  private static Scan sandwich(List<Cell> seen, int value, Surroundings around) {
    IntSummaryStatistics digits = around.digitSet().numbers().summaryStatistics();
    boolean holdsAll =
        seen.size() == digits.getCount()
            && around.puzzle().clues(Clue.Latin.class).stream()
                .anyMatch(block -> seen.stream().allMatch(block::covers))
            && (seen.get(0).row() == seen.get(seen.size() - 1).row()
                || seen.get(0).col() == seen.get(seen.size() - 1).col());
    return !holdsAll
        ? new Scan(seen, 5, OutsideEntry::betweenExtremes, value)
        : new Scan(
            seen,
            3,
            (memory, place, digit) -> {
              boolean crust = digit == digits.getMin() || digit == digits.getMax();
              memory[0] += !crust && memory[1] == 1 ? digit : 0;
              memory[1] += crust && memory[1] < 2 ? 1 : 0;
              // Told apart by length, fillings that only repeated digits could make are plain to
              // see.
              memory[2] = !crust && memory[1] == 1 ? memory[2] + 1 : 0;
            },
            value);
  }

  /** Keeps the sum between the lowest and the highest digit, those two, and the sum since each. */
  private static void betweenExtremes(int[] memory, int place, int digit) {
    boolean lowest = place == 0 || digit < memory[1];
    boolean highest = place == 0 || digit > memory[2];
    memory[0] = lowest ? memory[4] : highest ? memory[3] : memory[0];
    memory[1] = lowest ? digit : memory[1];
    memory[2] = highest ? digit : memory[2];
    memory[3] = lowest ? 0 : memory[3] + digit;
    memory[4] = highest ? 0 : memory[4] + digit;
  }

  /** Keeps the sum, and the first digit. */
  private static void xSum(int[] memory, int place, int digit) {
    memory[1] = place == 0 ? digit : memory[1];
    memory[0] += place < memory[1] ? digit : 0;
  }

  /** Keeps how many are seen, and the tallest. */
  private static void skyscraper(int[] memory, int place, int digit) {
    memory[0] += place == 0 || digit > memory[1] ? 1 : 0;
    memory[1] = Math.max(memory[1], digit);
  }

  /** Keeps the digit that the first points to, and the first. */
  private static void room(int[] memory, int place, int digit) {
    memory[1] = place == 0 ? digit : memory[1];
    memory[0] = place + 1 == memory[1] ? digit : memory[0];
  }

  /** Where no direction is given, one without an arrow looks straight into the board. */
  @Override
  public Outside read(Fields fields) {
    Cell cell = fields.place("cell");
    boolean stated = fields.has("direction") || traits().finder() == Finder.ARROW_OUTSIDE;
    Heading direction =
        fields
            .grid()
            .inward(cell)
            .filter(inward -> !stated)
            .orElseGet(() -> fields.choice("direction", Heading.values()));
    return new Outside(
        kind, cell, direction, fields.integerOrNull("value"), fields.textOrEmpty("label"));
  }

  @Override
  public void write(Outside clue, Fields.Sink fields) {
    fields.put("cell", clue.cell()).put("direction", clue.direction());
    fields.put("value", clue.value()).put("label", clue.label());
  }

  @Override
  public List<Mark> draw(Outside clue, Look look, Surroundings around) {
    Point at = clue.cell().center();
    List<Mark> marks =
        new ArrayList<>(look.labelled(ring(look, at), clue.text().isEmpty() ? "-" : clue.text()));
    if (clue.direction().isDiagonal()) {
      double way = clue.direction().degrees();
      marks.add(
          look.arrow(
              List.of(at.step(look.get(Style.GAP), way), at.step(-look.get(Style.TRIM), way))));
    }
    return marks;
  }

  @Override
  public Style measure(Outside clue, List<Mark> marks) {
    Point at = clue.cell().center();
    Style look =
        Measures.of(
            marks,
            (arrow, style) ->
                arrow
                    .withHead(style)
                    .with(Style.GAP, Measures.rounded(at.distance(arrow.start())))
                    .with(Style.TRIM, -Measures.rounded(at.distance(arrow.end()))));
    return marks.stream()
        .map(Mark::figure)
        .filter(Shape.class::isInstance)
        .findFirst()
        .map(shape -> look.with(Style.SIZE, ((Shape) shape).height()))
        .orElse(look);
  }

  /** What the digits that it sees give, whatever it says; empty if it sees none. */
  Optional<Constraint.Total> totalSeenBy(Outside clue, Surroundings around) {
    List<Cell> seen = around.grid().ray(clue.cell(), clue.direction());
    return seen.isEmpty() ? Optional.empty() : Optional.of(total(seen, 0, around));
  }

  @Override
  public List<Demand> rule(Outside clue, Surroundings around) {
    if (clue.value() == null) {
      return LetterValuesEntry.explains(clue.label(), around)
          ? List.of()
          : Demand.open(clue.cells(), "It has no number.");
    }
    List<Cell> seen = around.grid().ray(clue.cell(), clue.direction());
    Constraint.Total total = total(seen, clue.value(), around);
    Demand fits =
        Demand.of(
            Stream.concat(Stream.of(clue.cell()), seen.stream()).toList(),
            total,
            digits ->
                "The digits %s give %s, not %s."
                    .formatted(
                        Arrays.toString(digits.along(seen)), total.found(digits), total.total()));
    Demand.Open blank =
        new Demand.Open(
            clue.cells(), "The solution has no number in some of the cells that it sees.");
    return List.of(seen.isEmpty() ? blank : new Demand.IfNumbers(seen, List.of(fits), blank));
  }

  @Override
  public List<Fact> facts(Outside clue, Surroundings around) {
    return Fact.of(clue, ("looking " + clue.direction().id() + " " + clue.text()).strip());
  }

  @Override
  public String sentence(Outside clue, Naming naming) {
    IntSummaryStatistics digits = naming.around().digitSet().numbers().summaryStatistics();
    Look look = naming.look();
    boolean ringed = !look.get(Style.BORDER).isClear() && look.get(Style.SIZE) > 0;
    String frame = kind == Outside.Kind.SKYSCRAPER ? ", in a box," : ", in a circle,";
    String number = "A number outside the grid" + (ringed ? frame : "");
    String line =
        clue.direction().isDiagonal() ? "the direction of its arrow" : "its row or column";
    return switch (kind) {
      case LITTLE_KILLER ->
          "A number outside the grid with an arrow is the sum of the digits on the diagonal that it"
              + " points along.";
      case SANDWICH ->
          number
              + " is a sandwich sum: the sum of the digits between the "
              + digits.getMin()
              + " and the "
              + digits.getMax()
              + " in "
              + line
              + ".";
      case X_SUM ->
          number
              + " is an X-sum: the sum of the first X digits in "
              + line
              + ", where X is the nearest digit.";
      case SKYSCRAPER ->
          number
              + " is a skyscraper clue: how many digits in "
              + line
              + " are larger than all nearer ones.";
      case NUMBERED_ROOM ->
          number
              + " is a numbered room: the digit in the Nth cell in "
              + line
              + ", where N is the nearest digit.";
    };
  }
}
