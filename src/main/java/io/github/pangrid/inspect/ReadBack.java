package io.github.pangrid.inspect;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.inspect.Difference.Side;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets a puzzle against what was read back from its link, and that against the writer's losses. */
public final class ReadBack {

  private static final Set<String> OF_THE_BOARD = Set.of("grid", "grid-lines", "margin", "regions");
  private static final Set<String> OF_SUDOKU = Set.of("sudoku", "latin", "distinct-regions");

  /** Losses that name cells, but leave the picture there as it was. */
  private static final Set<String> UNSEEN = Set.of("solution", "fog", "progress");

  private final Puzzle puzzle;
  private final Puzzle back;
  private final List<Loss> losses;

  /** Where a loss says that something is changed or gone, and where that it is gone. */
  private final Set<Cell> changed = new HashSet<>();

  private final Set<Cell> spoiled = new HashSet<>();

  private ReadBack(Puzzle puzzle, Puzzle back, List<Loss> losses) {
    this.puzzle = puzzle;
    this.back = back;
    this.losses = losses;
    for (Loss loss : losses) {
      if (loss.kind().changesPuzzle()
          && !UNSEEN.contains(loss.what())
          && !OF_THE_BOARD.contains(loss.what())) {
        changed.addAll(loss.cells());
        spoiled.addAll(loss.kind() == Loss.Kind.DROPPED ? loss.cells() : List.of());
      }
    }
  }

  /** The differences that no loss covers. Side A is the puzzle, and B what came back. */
  public static List<Difference> unreported(Puzzle puzzle, Puzzle back, List<Loss> losses) {
    ReadBack check = new ReadBack(puzzle, back, losses);
    List<Difference> fewest = null;
    for (Cell shift :
        check.reports("grid") ? Padding.likeliestShifts(puzzle, back) : List.of(new Cell(0, 0))) {
      List<Difference> found = check.unreported(new Diff(puzzle, back, shift));
      fewest = fewest == null || found.size() < fewest.size() ? found : fewest;
      if (fewest.isEmpty()) {
        break;
      }
    }
    return requireNonNull(fewest);
  }

  private List<Difference> unreported(Diff diff) {
    List<Difference> inMeaning = diff.inMeaning();
    return Stream.concat(
            inMeaning.stream().filter(each -> !isCovered(each, isGone(each, inMeaning))),
            diff.patches().stream()
                .filter(patch -> !isCovered(patch))
                .map(this::uncovered)
                .filter(patch -> !patch.places().isEmpty() || patch.isImage())
                .map(diff::of))
        .distinct()
        .toList();
  }

  private boolean reports(String what) {
    return losses.stream().anyMatch(loss -> loss.what().equals(what));
  }

  private boolean reportsSudoku() {
    return OF_SUDOKU.stream().anyMatch(this::reports);
  }

  private boolean isCovered(Difference difference, boolean gone) {
    String what = difference.what();
    return switch (difference.part()) {
      case TEXT -> reports(what);
      case FOG, SOLUTION ->
          losses.stream()
              .anyMatch(
                  loss ->
                      loss.kind().changesPuzzle() && loss.what().equals(difference.part().id()));
      case GRID ->
          reports("grid")
              || reports(what + "s")
              || (what.equals("region")
                  && (!puzzle.has(Clue.Global.DISTINCT_REGIONS) || reportsSudoku()));
      case GIVENS, DRAWING -> spoiled.containsAll(difference.cells());
      case ANNOTATIONS ->
          (difference.side() == Side.B && (isJustInferred(what) || isPlainCage(difference)))
              || (OF_SUDOKU.contains(what) && reportsSudoku())
              || losses.stream()
                  .anyMatch(
                      loss ->
                          names(loss, difference)
                              && !(gone && loss.kind() == Loss.Kind.APPROXIMATED))
              || difference.cells().stream().anyMatch(gone ? spoiled::contains : changed::contains);
    };
  }

  /** Whether nothing of its kind came back in any of its cells. */
  private static boolean isGone(Difference difference, List<Difference> all) {
    return difference.side() == Side.A
        && all.stream()
            .noneMatch(
                other ->
                    other.side() == Side.B
                        && other.what().equals(difference.what())
                        && !Collections.disjoint(other.cells(), difference.cells()));
  }

  private static boolean names(Loss loss, Difference difference) {
    return loss.what().equals(difference.what())
        && (loss.cells().isEmpty()
            || difference.cells().isEmpty()
            || difference.cells().stream().anyMatch(loss.cells()::contains));
  }

  /** What recognition makes of a drawing is not in the link, and the drawing is compared apart. */
  private boolean isJustInferred(String type) {
    return back.annotations().stream()
        .filter(each -> each.type().equals(type))
        .anyMatch(Annotation::inferred);
  }

  /** A clue that looks like a cage is written as one. Its label is compared as drawing. */
  private boolean isPlainCage(Difference added) {
    return added.what().equals("cage")
        && puzzle.clues(Clue.class).stream()
            .anyMatch(
                clue ->
                    !(clue instanceof Clue.Cage)
                        && (Catalogue.of(clue).asCage(clue).isPresent()
                            || (clue instanceof Clue.Area && added.inB().isEmpty()))
                        && Set.copyOf(clue.cells()).equals(Set.copyOf(added.cells())));
  }

  private boolean isCovered(Patch patch) {
    return switch (patch.coat().role()) {
      case GRID_LINE, FRAME -> OF_THE_BOARD.stream().anyMatch(this::reports);
      // Padding gives the blank cells an outline.
      case REGION -> reports("regions") || (patch.side() == Side.B && reports("grid"));
      // A tool may add to a clue that it knows, as it rings an X-sum.
      case SHARED_CLUE -> patch.side() == Side.B;
      case GIVEN, CLUE, DRAWING -> patch.isImage() && reports("image");
    };
  }

  /** An approximation covers ink that has changed, and not ink that is gone. */
  private Patch uncovered(Patch patch) {
    Map<Boolean, List<Point>> byExcuse =
        patch.places().stream()
            .filter(place -> !Footprint.isNear(place, spoiled))
            .collect(Collectors.partitioningBy(place -> Footprint.isNear(place, changed)));
    List<Point> places = new ArrayList<>(byExcuse.getOrDefault(false, List.of()));
    places.addAll(patch.gone().apply(byExcuse.getOrDefault(true, List.of())));
    return new Patch(patch.coat(), patch.side(), places, patch.gone());
  }
}
