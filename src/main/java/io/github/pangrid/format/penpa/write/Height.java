package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.picture.Sheet;

/**
 * When the app paints an item.
 *
 * @param order among the items of one step
 * @param width of its line; 0 if it is none
 */
record Height(Step step, long order, double width) implements Comparable<Height> {
  /** The steps in which the app paints a square board. */
  enum Step {
    SURFACE,
    LOW_SYMBOL,
    WIDE_BAND,
    THERMO,
    BAND,
    ARROW,
    WALL,
    DIRECTION,
    /** The app paints these later, but they are too fine to hide anything. */
    CAGE,
    GRID,
    POLYGON,
    LINE,
    EDGE,
    /** Among the edges; and last of them, since a line along one finds its place taken. */
    REGION,
    DISC,
    HIGH_SYMBOL,
    TEXT;

    /** The sheet that is level with what this step paints. */
    Sheet sheet() {
      return switch (this) {
        case DISC, HIGH_SYMBOL, TEXT -> Sheet.OVERLAY;
        case GRID, POLYGON, LINE, EDGE, REGION -> Sheet.GRID;
        case CAGE -> Sheet.CAGES;
        default -> Sheet.LINES;
      };
    }
  }

  Height(Step step) {
    this(step, 0, 0);
  }

  /** Of an item that has {@code count} others before it in the layer. */
  static Height of(Element element, Item item, int count, LineStyles lines) {
    Step step =
        switch (element) {
          case SURFACE -> Step.SURFACE;
          case SYMBOL ->
              item.value().path(2).asInt() == Item.UNDER ? Step.LOW_SYMBOL : Step.HIGH_SYMBOL;
          case SQUARE_FRAME -> Step.WIDE_BAND;
          case THERMO -> Step.THERMO;
          case NO_BULB_THERMO -> Step.BAND;
          case ARROW -> Step.ARROW;
          case WALL -> Step.WALL;
          case DIRECTION -> Step.DIRECTION;
          case CAGE, KILLER_CAGE -> Step.CAGE;
          case ERASED_EDGE -> Step.GRID;
          case POLYGON -> Step.POLYGON;
          case LINE, FREE_LINE -> Step.LINE;
          case EDGE, FREE_EDGE -> Step.EDGE;
          case NUMBER, NUMBER_S -> Step.TEXT;
        };
    double width =
        switch (step) {
          case LINE, EDGE, WALL -> lines.paint(item).width();
          case THERMO, BAND -> LineStyles.THERMO_WIDTH;
          case ARROW, DIRECTION -> lines.arrowWidth;
          default -> 0;
        };
    long order = element == Element.SYMBOL ? 2L * item.point() + (item.second() ? 1 : 0) : count;
    return new Height(step, order, width);
  }

  @Override
  public int compareTo(Height other) {
    return step != other.step ? step.compareTo(other.step) : Long.compare(order, other.order);
  }
}
