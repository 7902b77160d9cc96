package io.github.pangrid.notation;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The marks that draw a clue in its stead. */
public final class TiedMarks {
  private TiedMarks() {}

  /** By their annotation's id. */
  public static Map<String, List<Mark>> byId(Puzzle puzzle) {
    Map<String, List<Mark>> tied = new HashMap<>();
    for (Mark mark : puzzle.marks()) {
      if (!mark.of().isEmpty()) {
        tied.computeIfAbsent(mark.of(), unused -> new ArrayList<>()).add(mark);
      }
    }
    return tied;
  }

  /** The look in which a clue would come closest to its marks. */
  public static Style measured(Clue clue, List<Mark> marks) {
    List<Mark> plain = new ArrayList<>(marks.size());
    for (Mark mark : marks) {
      plain.add(mark.withFigure(Symbols.plain(mark.figure())));
    }
    return Catalogue.of(clue).measure(clue, plain);
  }

  /**
   * The puzzle with the chosen annotations drawn as their marks were, as nearly as may be, and
   * without those marks, for a writer that has its own word for them.
   */
  public static Puzzle redrawn(Puzzle puzzle, Predicate<Clue> chosen) {
    Map<String, List<Mark>> tied = byId(puzzle);
    if (tied.isEmpty()) {
      return puzzle;
    }
    Set<String> replaced = new HashSet<>();
    List<Annotation> annotations = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      List<Mark> marks = tied.getOrDefault(annotation.id(), List.of());
      boolean redraw =
          !annotation.drawn()
              && !annotation.id().isEmpty()
              && chosen.test(annotation.clue())
              && marks.stream()
                  .allMatch(mark -> mark.fog() == Mark.InFog.COVERED || puzzle.fog() == null);
      if (redraw) {
        replaced.add(annotation.id());
      }
      annotations.add(
          redraw
              ? new Annotation(annotation.clue()).withStyle(colors(annotation.clue(), marks))
              : annotation);
    }
    return puzzle.toBuilder()
        .annotations(annotations)
        .marks(puzzle.marks().stream().filter(mark -> !replaced.contains(mark.of())).toList())
        .build();
  }

  /**
   * The sizes stay the usual ones, but for a plain line's width: a shared bulb may be tied to
   * another clue.
   */
  private static Style colors(Clue clue, List<Mark> marks) {
    Style measured = marks.isEmpty() ? Style.NONE : measured(clue, marks);
    Style style = Style.NONE;
    for (Style.Key<Color> key : List.of(Style.COLOR, Style.FILL, Style.BORDER, Style.TEXT_COLOR)) {
      Color color = measured.find(key).orElse(Color.CLEAR);
      style = color.isClear() ? style : style.with(key, color);
    }
    Optional<Double> width = measured.find(Style.WIDTH);
    return width.isPresent() && clue instanceof Line ? style.with(Style.WIDTH, width.get()) : style;
  }
}
