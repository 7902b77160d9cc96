package io.github.pangrid.format;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the colours that a tool keeps cell by cell into clues. */
public final class Shadings {
  private Shadings() {}

  /** One for the cells of each list of colours, in the map's order. An empty list is none. */
  public static List<Shading> of(Map<Cell, List<Color>> colors) {
    Map<List<Color>, List<Cell>> groups = new LinkedHashMap<>();
    colors.forEach(
        (cell, own) -> groups.computeIfAbsent(own, unused -> new ArrayList<>()).add(cell));
    groups.remove(List.<Color>of());
    List<Shading> shadings = new ArrayList<>();
    groups.forEach((own, cells) -> shadings.add(new Shading(cells, own, "")));
    return shadings;
  }
}
