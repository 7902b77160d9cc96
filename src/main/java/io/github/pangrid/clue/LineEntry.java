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
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Measures;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines that run through cells. */
public final class LineEntry extends Entry<Line> {
  /** The shapes at a line's ends. */
  private enum Ends {
    NONE(0, Finder.COLORED_LINE),
    BULB(1, Finder.LINE_FROM_BULB),
    DIAMOND(1, Finder.STATED),
    CIRCLES(2, Finder.LINE_WITH_TWO_ENDS),
    DIAMONDS(2, Finder.LINE_WITH_TWO_ENDS);

    final int count;
    final Finder finder;

    Ends(int count, Finder finder) {
      this.count = count;
      this.finder = finder;
    }
  }

  /** What must stay of a line for it to say the same. */
  private enum Order {
    STEPS_ONWARD,
    STEPS_EITHER_WAY,
    WHOLE_ONWARD,
    WHOLE_EITHER_WAY,
    ANY
  }

  private record Design(Style look, Ends ends, Evidence evidence, Reads reads) {
    static Design colored(int rgb, double width) {
      return shaped(Look.line(rgb, width), Ends.NONE);
    }

    static Design bulb(int rgb, double width) {
      return shaped(
          Look.line(rgb, width).with(Style.SIZE, 0.8).with(Style.FILL, Color.rgb(rgb)), Ends.BULB);
    }

    static Design shaped(Style look, Ends ends) {
      return new Design(look, ends, Evidence.USUAL_LOOK, Reads.VALUES);
    }

    Design standard() {
      return new Design(look, ends, Evidence.DRAWING_WITH_BRIEF_RULES, reads);
    }

    /** Nothing but a statement in the rules makes a line of this kind. */
    Design stated() {
      return new Design(look, ends, Evidence.RULES, reads);
    }

    Design ofDigits() {
      return new Design(look, ends, evidence, Reads.DIGITS);
    }
  }

  static LineEntry of(Line.Kind kind) {
    return switch (kind) {
      case THERMOMETER ->
          new LineEntry(
              kind,
              Design.bulb(0xcfcfcf, 0.3).standard(),
              Order.STEPS_ONWARD,
              line -> line.asks("do not rise from the bulb", line.neighbours((a, b) -> a < b)));
      case SLOW_THERMOMETER ->
          new LineEntry(
              kind,
              Design.bulb(0x6495ed, 0.15),
              Order.STEPS_ONWARD,
              line ->
                  line.asks("fall on the way from the bulb", line.neighbours((a, b) -> a <= b)));
      case PALINDROME ->
          new LineEntry(
              kind,
              Design.colored(0xc0c0c0, 0.25).ofDigits(),
              Order.WHOLE_EITHER_WAY,
              line -> line.asks("do not read the same both ways", line.mirrored(Integer::equals)));
      case BETWEEN ->
          new LineEntry(
              kind,
              Design.shaped(Look.ended(0x9a9a9a, 0.06, 0.86, 0xeaeaea), Ends.CIRCLES).standard(),
              Order.WHOLE_EITHER_WAY,
              line ->
                  line.asks(
                      "do not all lie between those at the ends", line.depths(depth -> depth > 0)));
      case DOUBLE_ARROW ->
          new LineEntry(
              kind,
              Design.shaped(Look.ended(0xc54b8b, 0.075, 0.8, 0xffffff), Ends.CIRCLES),
              Order.WHOLE_EITHER_WAY,
              line ->
                  line.asks(
                      "do not add up to as much between the ends as at them",
                      Stream.of(Sum.same(line.inner(), line.ends()))));
      case LOCKOUT ->
          new LineEntry(
              kind,
              Design.shaped(DIAMOND_LINE, Ends.DIAMONDS),
              Order.WHOLE_EITHER_WAY,
              LineRules::lockout);
      case RENBAN ->
          new LineEntry(kind, Design.colored(0xf067f0, 0.125), Order.ANY, LineRules::renban);
      case WHISPER ->
          new LineEntry(
              kind, Design.colored(0x67f067, 0.0938), Order.STEPS_EITHER_WAY, LineRules::whisper);
      case REGION_SUM ->
          new LineEntry(
              kind,
              Design.colored(0x2ecbff, 0.0781),
              Order.WHOLE_EITHER_WAY,
              line ->
                  line.liesInRegions()
                      ? line.asks(
                          "do not have one sum in every region", Along.oneSum(line.visits()))
                      : Demand.unknown(line.line().cells()));
      case ENTROPIC ->
          new LineEntry(
              kind, Design.colored(0xffccaa, 0.0781), Order.WHOLE_EITHER_WAY, LineRules::entropic);
      case MODULAR ->
          new LineEntry(
              kind,
              Design.colored(0x33bbbb, 0.0781),
              Order.WHOLE_EITHER_WAY,
              line ->
                  line.asks(
                      "repeat a remainder by 3 within three cells",
                      line.takeTurns(digit -> Math.floorMod(digit, 3))));
      case PARITY ->
          new LineEntry(
              kind,
              Design.colored(0xff6666, 0.15),
              Order.STEPS_EITHER_WAY,
              line ->
                  line.asks(
                      "are not odd and even in turn", line.neighbours((a, b) -> (a + b) % 2 != 0)));
      case NABNER ->
          new LineEntry(
              kind,
              Design.colored(0xc9c883, 0.125),
              Order.ANY,
              line ->
                  line.asks(
                      "include two that are equal or consecutive",
                      line.anyTwo((a, b) -> Math.abs(a - b) > 1)));
      case ZIPPER ->
          new LineEntry(
              kind,
              Design.colored(0xcdb1ec, 0.0781),
              Order.WHOLE_EITHER_WAY,
              line ->
                  line.asks(
                      "do not have one sum at each distance from the middle",
                      Along.oneSum(line.rings())));
      case SEQUENCE ->
          new LineEntry(
              kind,
              Design.colored(0xcccccc, 0.15),
              Order.WHOLE_EITHER_WAY,
              line ->
                  line.asks(
                      "do not change by equal steps",
                      line.threes(row -> row[0] + row[2] == 2 * row[1])));
      case SAME_DIFFERENCE ->
          new LineEntry(
              kind,
              Design.colored(0x40e0d0, 0.15).stated(),
              Order.WHOLE_EITHER_WAY,
              LineRules::sameDifference);
      case SUM_LINE ->
          new LineEntry(
              kind,
              Design.colored(0x909090, 0.15).stated(),
              Order.WHOLE_EITHER_WAY,
              LineRules::sumLine);
      case INDEX_LINE ->
          new LineEntry(
              kind,
              Design.shaped(
                      Look.rimmed(
                              Look.line(0x2e9e9e, 0.1),
                              0.55,
                              Color.WHITE,
                              Color.rgb(0x2e9e9e),
                              0.05)
                          .with(Style.SHAPE_LAYER, Layer.OVERLAY),
                      Ends.DIAMOND)
                  .ofDigits()
                  .stated(),
              Order.WHOLE_ONWARD,
              LineRules::indexLine);
      case SPLIT_PEA ->
          new LineEntry(
              kind,
              Design.shaped(Look.ended(0x5fae3a, 0.1, 0.8, 0xffffff), Ends.CIRCLES).stated(),
              Order.WHOLE_EITHER_WAY,
              LineRules::splitPea);
      case BULBLESS_THERMOMETER ->
          new LineEntry(
              kind,
              Design.colored(0xb0b0b0, 0.15).stated(),
              Order.WHOLE_EITHER_WAY,
              LineRules::bulblessThermometer);
      case REGION_TOTAL ->
          new LineEntry(
              kind, Design.colored(0x4f7fe0, 0.15).stated(), Order.ANY, LineRules::regionTotal);
    };
  }

  private static final Style DIAMOND_LINE =
      Look.rimmed(Look.line(0xaabeef, 0.1), 0.55, Color.rgb(0xe7e6ff), Color.rgb(0x0000ff), 0.02)
          .with(Style.GAP, 0.35);

  private final Line.Kind kind;
  private final Ends ends;
  private final Order order;
  private final Function<Along, List<Demand>> demands;

  private LineEntry(
      Line.Kind kind, Design design, Order order, Function<Along, List<Demand>> demands) {
    super(
        new Traits(
            kind.id().replace('-', ' ')
                + (kind.id().matches(".*(thermometer|line)") ? "" : " line"),
            design.look(),
            design.evidence() == Evidence.RULES ? Finder.STATED : design.ends().finder,
            design.evidence(),
            design.reads()));
    this.kind = kind;
    this.ends = design.ends();
    this.order = order;
    this.demands = demands;
  }

  /** The least difference on a whisper that has no value of its own. */
  public static int usualWhisper(int digitCount) {
    return (digitCount + 1) / 2;
  }

  /** Whether it asks something only of neighbours, so that it does not matter where it is cut. */
  public boolean mayBeCut() {
    return order == Order.STEPS_ONWARD || order == Order.STEPS_EITHER_WAY;
  }

  private boolean hasTwoEnds() {
    return ends.count == 2;
  }

  @Override
  public Line read(Fields fields) {
    return new Line(kind, fields.cells("cells"), fields.integerOrNull("value"));
  }

  @Override
  public void write(Line line, Fields.Sink fields) {
    fields.put("cells", line.cells()).put("value", line.value());
  }

  @Override
  public List<Mark> draw(Line line, Look look, Surroundings around) {
    List<Point> centers = around.grid().centers(line.cells());
    double gap = look.get(Style.GAP);
    List<Mark> marks = new ArrayList<>();
    marks.add(
        look.stroke(Outlines.shortened(centers, gap, hasTwoEnds() ? gap : look.get(Style.TRIM))));
    Stream.of(centers.get(0), centers.get(centers.size() - 1))
        .limit(ends.count)
        .map(
            end ->
                ends == Ends.DIAMONDS || ends == Ends.DIAMOND
                    ? look.square(end).turned(45)
                    : look.circle(end))
        .forEach(shape -> marks.add(look.onShapeLayer(shape)));
    return marks;
  }

  @Override
  public Style measure(Line line, List<Mark> marks) {
    return Measures.of(
        marks,
        (drawn, style) -> {
          boolean backwards = !Cell.containing(drawn.start()).equals(line.cells().get(0));
          Measures.Stroke onward = backwards ? drawn.reversed() : drawn;
          return hasTwoEnds() ? onward.withGap(style) : onward.withTrim(onward.withGap(style));
        });
  }

  @Override
  public List<List<Cell>> courses(Line line) {
    return List.of(line.cells());
  }

  @Override
  public List<Demand> rule(Line line, Surroundings around) {
    return demands.apply(new Along(line, around));
  }

  @Override
  public List<Fact> facts(Line line, Surroundings around) {
    List<Cell> cells = line.cells();
    Stream<List<Cell>> steps =
        IntStream.range(1, cells.size()).mapToObj(i -> cells.subList(i - 1, i + 1));
    Stream<List<Cell>> pieces =
        switch (order) {
          case STEPS_ONWARD -> steps;
          case STEPS_EITHER_WAY -> steps.map(LineEntry::eitherWay);
          case WHOLE_ONWARD -> Stream.of(cells);
          case WHOLE_EITHER_WAY -> Stream.of(eitherWay(cells));
          case ANY -> Stream.of(List.copyOf(new TreeSet<>(cells)));
        };
    Integer value = LineRules.value(line, around);
    String detail =
        value == null ? "" : (kind == Line.Kind.SUM_LINE ? "of " : "of at least ") + value;
    return pieces.map(piece -> new Fact(line.type(), piece, detail)).toList();
  }

  private static List<Cell> eitherWay(List<Cell> cells) {
    List<Cell> back = new ArrayList<>(cells);
    Collections.reverse(back);
    return Groups.compare(cells, back) <= 0 ? cells : back;
  }

  @Override
  public String sentence(Line line, Naming naming) {
    return LineSentences.of(line, naming);
  }
}
