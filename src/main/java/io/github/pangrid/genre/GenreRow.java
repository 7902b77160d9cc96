package io.github.pangrid.genre;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Ruling;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One genre of {@code genres.txt}, whose head explains the columns.
 *
 * @param names its id on puzz.link, then its aliases
 * @param body the streams of a puzz.link body, which that format alone can read
 * @param tool how a solver enters the answer in Penpa+
 * @param rules empty where the table has none
 */
public record GenreRow(
    List<String> names,
    String title,
    List<String> body,
    List<Sort> sorts,
    Set<Ruled> ruled,
    String tag,
    String tool,
    List<Option> options,
    String rules) {
  /** How its board departs from solid lines in a frame. */
  public enum Ruled implements Named {
    SOLID,
    DASHED,
    BLANK,
    DOTS,
    /** Without a frame. */
    OPEN,
    /** Dashed lines run through the cells' middles. */
    CENTERS
  }

  /**
   * A switch of the rules or of the look.
   *
   * @param flag its letter in a link
   * @param sentence what it adds to the rules; empty if it only changes the look
   * @param sorts the looks that it puts before the genre's own
   */
  public record Option(String flag, String id, String sentence, List<Sort> sorts) {}

  public String id() {
    return names.get(0);
  }

  public List<Option> optionsOf(Genre genre) {
    return options.stream().filter(option -> genre.options().contains(option.id())).toList();
  }

  /** Its sorts of clue, as they look with the genre's options. */
  List<Sort> sortsOf(Genre genre) {
    return genre.options().isEmpty()
        ? sorts
        : Stream.concat(
                optionsOf(genre).stream().flatMap(option -> option.sorts().stream()),
                sorts.stream())
            .toList();
  }

  public Ruling ruling() {
    Ruling.Lines lines =
        ruled.contains(Ruled.SOLID)
            ? Ruling.Lines.SOLID
            : ruled.contains(Ruled.DASHED) ? Ruling.Lines.DASHED : Ruling.Lines.NONE;
    return new Ruling(
        lines, !ruled.contains(Ruled.OPEN), ruled.contains(Ruled.DOTS), false, Set.of());
  }

  /** The lines of its empty board that a {@link Ruling} cannot give. */
  public List<Mark> furniture(Grid grid) {
    if (!ruled.contains(Ruled.CENTERS) || grid.ruling().lines() != Ruling.Lines.NONE) {
      return List.of();
    }
    Paint pen = Paint.stroked(Color.rgb(0x777777), 1 / 38.0).withDash(List.of(0.1, 0.1), 0.05);
    return Stream.concat(
            IntStream.rangeClosed(1, grid.rows())
                .mapToObj(row -> List.of(new Cell(row, 1), new Cell(row, grid.cols()))),
            IntStream.rangeClosed(1, grid.cols())
                .mapToObj(col -> List.of(new Cell(1, col), new Cell(grid.rows(), col))))
        .map(
            ends -> new Mark(new Figure.Path(Outline.through(grid.centers(ends)), pen), Layer.GRID))
        .toList();
  }
}
