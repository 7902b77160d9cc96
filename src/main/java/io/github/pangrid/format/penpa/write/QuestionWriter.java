package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.WebAddress;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.picture.BoardLine;
import io.github.pangrid.format.penpa.picture.Picture;
import io.github.pangrid.format.penpa.picture.Sheet;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Shares a puzzle's drawing between the app's elements and the picture, draft by draft. */
final class QuestionWriter {
  /** An image that is fainter than this is decoration. */
  private static final double FAINT = 0.5;

  private final Puzzle puzzle;
  private final Editor editor;
  private final List<Mark> images;
  private final List<Mark> marks;

  /**
   * A draft in which nothing overlaps wrongly, once these lines of the board are in the picture.
   */
  private record Plan(
      Draft draft, Losses losses, Set<Mark> pictured, Set<Object> lines, boolean onTop) {}

  QuestionWriter(Puzzle puzzle, Editor editor) {
    this.puzzle = puzzle;
    this.editor = editor;

    images = puzzle.marks().stream().filter(QuestionWriter::isImage).toList();
    marks =
        puzzle.marks().stream()
            .filter(mark -> mark.fog() != Mark.InFog.ONLY)
            .filter(mark -> !(mark.figure() instanceof Image image) || Picture.canHold(image))
            .toList();
  }

  Question write(Losses losses) {
    reportWhatNoLinkShows(losses);
    Plan plain = draft(new HashSet<>(), false);
    Draft draft = plain.draft();
    List<Stacking.Part> elements =
        draft.parts().stream().filter(part -> !isImage(part.owner())).toList();
    List<Flaw> flaws = new ArrayList<>(draft.flaws());
    boolean confused = !flaws.isEmpty() && draft.confusesSizes();
    for (Stacking.Swap swap : Stacking.swaps(elements)) {
      flawOf(swap).ifPresent(flaws::add);
    }
    boolean spoiled = confused || flaws.stream().anyMatch(Flaw::spoils);
    boolean severalImages = images.size() > 1 && marks.containsAll(images);
    if ((spoiled || severalImages) && !hasOutsideImage()) {
      return withPicture(draft, losses);
    }
    losses.addAll(plain.losses());
    flaws.forEach(flaw -> flaw.report(puzzle.grid(), losses));
    if (spoiled) {
      losses.setting(
          "picture",
          "Penpa+ holds only one image. Without the puzzle's own, or with it in a data: URL, the"
              + " drawing would be exact.");
    }
    return new Question(draft.layer, new Picture(false), images);
  }

  private void reportWhatNoLinkShows(Losses losses) {
    for (Mark mark : puzzle.marks()) {
      Figure figure = mark.figure();
      if (mark.fog() == Mark.InFog.ONLY && !isImage(mark)) {
        new Flaw(
                "mark",
                true,
                figure,
                "Penpa+ has no fog, so drawing that shows only in fog is left out.")
            .report(puzzle.grid(), losses);
      } else if (mark.layer() == Layer.TOP && !isImage(mark)) {
        List<Coat> coats = Coat.of(figure);
        List<Cell> covered =
            puzzle.givens().keySet().stream()
                .filter(
                    cell ->
                        coats.stream()
                            .anyMatch(
                                coat ->
                                    coat.color.isOpaque()
                                        && coat.covers(puzzle.grid().center(cell))))
                .toList();
        if (!covered.isEmpty()) {
          losses.approximated(
              "order", covered, "Penpa+ paints givens over the drawing that covered them.");
        }
      }
    }
  }

  private static boolean isImage(Object owner) {
    return owner instanceof Mark mark && mark.figure() instanceof Image;
  }

  /**
   * Whether the app's one image is taken by a setter's that may hold clues, and cannot be merged.
   */
  private boolean hasOutsideImage() {
    return images.stream()
        .map(mark -> (Image) mark.figure())
        .anyMatch(
            image ->
                !Picture.canHold(image)
                    && image.opacity() >= FAINT
                    && WebAddress.isSafe(image.url()));
  }

  private Optional<Flaw> flawOf(Stacking.Swap swap) {
    boolean spoils = swap.spoils();
    // The smaller of the two says best where it is.
    Stacking.Part place =
        Collections.min(
            List.of(swap.lower(), swap.upper()),
            Comparator.comparingDouble(part -> part.coat().box.width() + part.coat().box.height()));
    Figure figure =
        place.owner() instanceof BoardLine line
            ? line.figure(editor)
            : ((Mark) place.owner()).figure();
    String message =
        "Penpa+ paints in an order of its own, so "
            + (spoils
                ? "some drawing hides what it should lie under."
                : "some drawing crosses over what it should cross under.");
    boolean slight = swap.isSlight() && !marks.contains(swap.lower().owner());
    return spoils || !slight
        ? Optional.of(new Flaw("order", spoils, figure, message))
        : Optional.empty();
  }

  private Question withPicture(Draft first, Losses losses) {
    // Beside exact copies in the picture, a clue of another size would seem to be of another kind.
    Set<Mark> misfits = new HashSet<>(first.misfits());
    marks.stream().filter(QuestionWriter::isImage).forEach(misfits::add);
    Plan plan = settled(misfits, false);
    // On top, it stays in sight where a solver shades cells.
    if (!hidesEntries(misfits)) {
      Plan above = settled(misfits, true);
      if (above.lines().isEmpty()
          && above.pictured().size() <= plan.pictured().size()
          && !hidesEntries(above.pictured())) {
        plan = above;
      }
    }
    losses.addAll(plan.losses());
    for (Mark image : images) {
      if (!marks.contains(image)) {
        losses.dropped(
            "image",
            List.of(),
            "Penpa+ holds only one image, and the drawing needs it, so the puzzle's faint"
                + " background image is left out.");
      }
    }
    return new Question(plan.draft().layer, picture(plan, losses), List.of());
  }

  private boolean hidesEntries(Set<Mark> pictured) {
    Set<Cell> cells = new HashSet<>(puzzle.grid().cells());
    cells.addAll(puzzle.solution().digits().keySet());
    List<Point> middles = puzzle.grid().centers(List.copyOf(cells));
    return pictured.stream().anyMatch(mark -> Stacking.hidesEntries(mark.figure(), middles));
  }

  private Plan settled(Set<Mark> misfits, boolean onTop) {
    Set<Mark> pictured = new HashSet<>(misfits);
    while (true) {
      Plan plan = draft(pictured, onTop);
      int before = pictured.size();
      pictured.addAll(plan.draft().misfits());
      for (Object owner : Stacking.mustJoin(plan.draft().parts(), onTop)) {
        if (owner instanceof Mark mark) {
          pictured.add(mark);
        } else {
          plan.lines().add(owner);
        }
      }
      pictured.addAll(restOfArrows(pictured));
      if (pictured.size() == before) {
        return plan;
      }
    }
  }

  /** A bulb goes with its arrows, which would else not fit it. */
  private List<Mark> restOfArrows(Set<Mark> pictured) {
    Set<String> ids =
        pictured.stream()
            .filter(
                mark ->
                    !mark.of().isEmpty()
                        && mark.figure() instanceof Path path
                        && path.head() != null)
            .map(Mark::of)
            .collect(Collectors.toSet());
    return marks.stream().filter(mark -> ids.contains(mark.of())).toList();
  }

  private Plan draft(Set<Mark> pictured, boolean onTop) {
    Plan plan =
        new Plan(new Draft(editor, pictured), new Losses(), pictured, new LinkedHashSet<>(), onTop);
    ClueWriter.write(puzzle, marks, plan.draft(), editor, plan.losses());
    return plan;
  }

  private Picture picture(Plan plan, Losses losses) {
    Picture picture = new Picture(plan.onTop());
    plan.lines().forEach(line -> ((BoardLine) line).move(plan.draft().layer, picture, editor));
    String message =
        "Drawing that Penpa+ has no tools for is in its background picture, where it cannot be"
            + " edited"
            + (plan.onTop() ? "." : " and a solver's shading covers it.");
    for (Mark mark : plan.draft().stack()) {
      if (plan.pictured().contains(mark)) {
        picture.add(Sheet.of(mark.layer()), mark.figure());
        losses.drawingOnly(
            "picture",
            isImage(mark) ? List.of() : Footprint.cellsOf(puzzle.grid(), mark.figure()),
            message);
      }
    }
    return picture;
  }
}
