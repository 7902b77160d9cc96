package io.github.pangrid.format.penpa.layer;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;

/**
 * Finds the paths that end on another one. The app stops those short, so that the two do not merge.
 */
public final class Junctions {
  public static final double THERMO_GAP = 0.44;
  public static final double ARROW_GAP = 0.1;

  private final Map<Integer, Integer> thermos = new HashMap<>();
  private final Map<Integer, Integer> arrows = new HashMap<>();

  public Junctions(ObjectLayer layer) {
    count(layer, thermos, Element.THERMO, Element.NO_BULB_THERMO);
    count(layer, arrows, Element.ARROW, Element.DIRECTION);
  }

  private static void count(ObjectLayer layer, Map<Integer, Integer> counts, Element... elements) {
    for (Element element : elements) {
      for (Item path : layer.all(element)) {
        new HashSet<>(path.points().subList(1, path.points().size()))
            .forEach(point -> counts.merge(point, 1, Integer::sum));
      }
    }
  }

  public double thermoGap(Item path) {
    return path.points().size() > 1 && thermos.getOrDefault(path.last(), 0) > 1 ? THERMO_GAP : 0;
  }

  public double arrowGap(Item path) {
    return arrows.getOrDefault(path.last(), 0) > 1 ? ARROW_GAP : 0;
  }
}
