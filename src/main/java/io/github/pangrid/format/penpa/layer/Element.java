package io.github.pangrid.format.penpa.layer;

/** The collections of a layer, by the names and in the order that the app gives them. */
public enum Element {
  SURFACE("surface", "A shaded cell"),
  NUMBER("number", "A number or text"),
  NUMBER_S("numberS", "A corner or side text"),
  SYMBOL("symbol", "A symbol"),
  FREE_LINE("freeline", "A line"),
  FREE_EDGE("freelineE", "An edge line"),
  LINE("line", "A line"),
  EDGE("lineE", "An edge line"),
  WALL("wall", "A wall"),
  CAGE("cage", "A cage line"),
  ERASED_EDGE("deletelineE", "A gap in the grid"),
  THERMO("thermo", "A thermometer"),
  NO_BULB_THERMO("nobulbthermo", "A thermometer"),
  ARROW("arrows", "An arrow"),
  DIRECTION("direction", "An arrow"),
  SQUARE_FRAME("squareframe", "A wide line"),
  POLYGON("polygon", "A polygon"),
  KILLER_CAGE("killercages", "A killer cage");

  public final String key;

  /** One of them, as a message starts with it. */
  public final String one;

  Element(String key, String one) {
    this.key = key;
    this.one = one;
  }

  /** Whether it is a list of paths. The others are objects keyed by one point or two. */
  public boolean isList() {
    return compareTo(THERMO) >= 0;
  }
}
