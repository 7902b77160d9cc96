package io.github.pangrid.notation;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps a setter's look once for each type, and only its exceptions on the annotations. */
public final class SharedStyles {
  private SharedStyles() {}

  /** The same picture, with the commonest look of each type in the puzzle's styles. */
  public static Puzzle shared(Puzzle puzzle) {
    Map<String, Map<Style, Integer>> counts = new HashMap<>();
    List<Style> looks = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      String type = annotation.type();
      Style own = annotation.style().over(puzzle.styles().getOrDefault(type, Style.NONE));
      Style look = own.isEmpty() ? own : own.minus(Catalogue.traits(type).look());
      looks.add(look);
      if (annotation.drawn()) {
        counts.computeIfAbsent(type, unused -> new LinkedHashMap<>()).merge(look, 1, Integer::sum);
      }
    }
    Map<String, Style> styles = new HashMap<>(puzzle.styles());
    styles.keySet().retainAll(Set.of(Look.GIVENS, Look.SOLUTION));
    counts.forEach(
        (type, count) ->
            styles.put(
                type, Collections.max(count.entrySet(), Map.Entry.comparingByValue()).getKey()));
    List<Annotation> annotations = new ArrayList<>();
    for (int i = 0; i < looks.size(); i++) {
      Annotation annotation = puzzle.annotations().get(i);
      Style shared = styles.getOrDefault(annotation.type(), Style.NONE);
      Style usual = Catalogue.traits(annotation.type()).look();
      boolean asShared = !annotation.drawn() || looks.get(i).equals(shared);
      annotations.add(
          annotation.withStyle(
              asShared ? Style.NONE : looks.get(i).over(usual).minus(shared.over(usual))));
    }
    return puzzle.toBuilder().styles(styles).annotations(annotations).build();
  }
}
