package io.github.pangrid.report.internal;

import io.github.pangrid.model.Cell;
import io.github.pangrid.report.Loss;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Gathers a writer's losses, and makes one of those that have the same cause. */
public final class Losses {
  private final Map<List<String>, Tally> tallies = new LinkedHashMap<>();

  private static final class Tally {
    final Loss.Kind kind;
    final Set<Cell> cells = new TreeSet<>();
    int count;

    Tally(Loss.Kind kind) {
      this.kind = kind;
    }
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
    Tally tally =
        tallies.computeIfAbsent(List.of(kind.name(), what, message), unused -> new Tally(kind));
    tally.count++;
    tally.cells.addAll(cells);
  }

  /** The worst first. */
  public List<Loss> list() {
    List<Loss> losses = new ArrayList<>();
    tallies.forEach(
        (cause, tally) ->
            losses.add(
                new Loss(
                    tally.kind,
                    cause.get(1),
                    tally.count,
                    List.copyOf(tally.cells),
                    cause.get(2))));
    losses.sort((one, other) -> other.kind().compareTo(one.kind()));
    return losses;
  }
}
