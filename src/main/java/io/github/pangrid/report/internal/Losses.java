package io.github.pangrid.report.internal;

import io.github.pangrid.model.Cell;
import io.github.pangrid.report.Loss;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Gathers a writer's losses, and makes one of those that have the same cause. */
public final class Losses {
  private record Cause(Loss.Kind kind, String what, String message) {}

  /** These leave the clues as they are, and follow the other losses of their kind in this order. */
  private static final List<String> BESIDE_THE_CLUES =
      List.of("solution", "progress", "url", "address");

  private static final Comparator<Loss> WORST_FIRST =
      Comparator.comparing(Loss::kind)
          .reversed()
          .thenComparingInt(loss -> BESIDE_THE_CLUES.indexOf(loss.what()));

  /** The cells of each thing that was lost. */
  private final Map<Cause, List<List<Cell>>> places = new LinkedHashMap<>();

  private final List<Loss> expected = new ArrayList<>();

  /** Notes what the target does not know, where that is no news to a setter and is not reported. */
  public void expected(String what) {
    expected.add(new Loss(Loss.Kind.DRAWING_ONLY, what, 1, List.of(), ""));
  }

  public void setting(String what, String message) {
    add(Loss.Kind.SETTING, what, List.of(), message);
  }

  public void drawingOnly(String what, Collection<Cell> cells, String message) {
    add(Loss.Kind.DRAWING_ONLY, what, cells, message);
  }

  public void approximated(String what, Collection<Cell> cells, String message) {
    add(Loss.Kind.APPROXIMATED, what, cells, message);
  }

  public void dropped(String what, Collection<Cell> cells, String message) {
    add(Loss.Kind.DROPPED, what, cells, message);
  }

  public void add(Loss loss) {
    add(loss.kind(), loss.what(), loss.cells(), loss.message());
  }

  private void add(Loss.Kind kind, String what, Collection<Cell> cells, String message) {
    places
        .computeIfAbsent(new Cause(kind, what, message), unused -> new ArrayList<>())
        .add(List.copyOf(cells));
  }

  /** Adds all that another has gathered. */
  public void addAll(Losses other) {
    other.places.forEach(
        (cause, each) -> places.computeIfAbsent(cause, unused -> new ArrayList<>()).addAll(each));
    expected.addAll(other.expected);
  }

  /** With those that are only expected. */
  public List<Loss> all() {
    return Stream.concat(list().stream(), expected.stream()).toList();
  }

  /** The worst first. */
  public List<Loss> list() {
    List<Loss> losses = new ArrayList<>();
    places.forEach(
        (cause, each) -> {
          Set<Cell> cells = new TreeSet<>();
          each.forEach(cells::addAll);
          losses.add(
              new Loss(cause.kind, cause.what, each.size(), List.copyOf(cells), cause.message));
        });
    losses.sort(WORST_FIRST);
    return losses;
  }
}
