package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The app paints each arrow's white circle over the arrows before it, and over their heads. */
final class ArrowOrder {
  private ArrowOrder() {}

  /** The annotations with each arrow after those in whose circles it ends. All else stays. */
  static List<Annotation> sorted(List<Annotation> annotations) {
    List<Annotation> arrows = annotations.stream().filter(ArrowOrder::isDrawnArrow).toList();
    Map<Cell, Integer> lastByBulb = new HashMap<>();
    for (int i = 0; i < arrows.size(); i++) {
      for (Cell cell : arrowOf(arrows.get(i)).bulb()) {
        lastByBulb.put(cell, i);
      }
    }
    List<Annotation> ordered = new ArrayList<>();
    Set<Integer> met = new HashSet<>();
    Deque<Integer> waiting = new ArrayDeque<>();
    for (int first = 0; first < arrows.size(); first++) {
      if (met.add(first)) {
        waiting.push(first);
      }
      while (!waiting.isEmpty()) {
        headsOf(arrows.get(waiting.getFirst())).stream()
            .map(lastByBulb::get)
            .filter(other -> other != null && met.add(other))
            .findFirst()
            .ifPresentOrElse(waiting::push, () -> ordered.add(arrows.get(waiting.pop())));
      }
    }
    Iterator<Annotation> next = ordered.iterator();
    return annotations.stream().map(each -> isDrawnArrow(each) ? next.next() : each).toList();
  }

  /** Where arrows point at each other in a ring, no order shows every head. */
  static void reportHiddenHeads(List<Annotation> sorted, Losses losses) {
    Set<Cell> heads = new HashSet<>();
    for (Annotation arrow : sorted.stream().filter(ArrowOrder::isDrawnArrow).toList()) {
      List<Cell> hidden = arrowOf(arrow).bulb().stream().filter(heads::contains).toList();
      if (!hidden.isEmpty()) {
        losses.dropped(
            "arrow", hidden, "f-puzzles paints this circle over the head of another arrow.");
      }
      heads.addAll(headsOf(arrow));
    }
  }

  private static boolean isDrawnArrow(Annotation annotation) {
    return annotation.drawn() && annotation.clue() instanceof Arrow;
  }

  private static Arrow arrowOf(Annotation annotation) {
    return (Arrow) annotation.clue();
  }

  private static List<Cell> headsOf(Annotation annotation) {
    return arrowOf(annotation).lines().stream().map(line -> line.get(line.size() - 1)).toList();
  }
}
