package io.github.pangrid.format.penpa;

/** The collections of a layer, by the names and in the order that the app gives them. */
enum Element {
  SURFACE("surface"),
  NUMBER("number"),
  NUMBER_S("numberS"),
  SYMBOL("symbol"),
  FREE_LINE("freeline"),
  FREE_EDGE("freelineE"),
  LINE("line"),
  EDGE("lineE"),
  WALL("wall"),
  CAGE("cage"),
  ERASED_EDGE("deletelineE"),
  THERMO("thermo"),
  NO_BULB_THERMO("nobulbthermo"),
  ARROW("arrows"),
  DIRECTION("direction"),
  SQUARE_FRAME("squareframe"),
  POLYGON("polygon"),
  KILLER_CAGE("killercages");

  final String key;

  Element(String key) {
    this.key = key;
  }

  /** Whether it is a list of paths. The others are objects keyed by one point or two. */
  boolean isList() {
    return compareTo(THERMO) >= 0;
  }
}
