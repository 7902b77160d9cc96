package io.github.pangrid.cli.terminal;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.batch.Formats;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.inspect.LinkLimits;
import io.github.pangrid.model.Cell;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A conversion's report, as the terminal shows it. */
public final class LossLines {
  /** The flags that mend what a picture drops, by the loss's id. */
  private static final Map<String, String> PICTURE_FLAGS =
      Map.of("fog", "--reveal-fog", "glyph", "--font FILE");

  /** The subjects that are no clues, where their ids are not a setter's words. */
  private static final Map<String, String> SUBJECTS =
      Map.of(
          "extras",
          "settings",
          "unread",
          "part of the original",
          "mark",
          "drawing",
          "glyph",
          "letters",
          "script",
          "letters",
          "color",
          "colour",
          "url",
          "web address",
          "qr",
          "QR code",
          "grids",
          "rules");

  private static final int MOST_PLACES = 12;

  private LossLines() {}

  /** The line that tells a setter what a link is good for. */
  public static String summary(Format format, Output link) {
    List<String> passed = LinkLimits.passedBy(link.text().length());
    return format
        + ": "
        + link.text().length()
        + " characters, answer check: "
        + link.answerCheck().id()
        + (passed.isEmpty() ? "" : "; too long for " + String.join(", ", passed));
  }

  /** What the reader lacked is not spelled out again where a warning has just said it. */
  public static List<String> of(List<Loss> losses, Format format, List<Warning> printed) {
    Set<String> lines = new LinkedHashSet<>();
    for (Loss loss : losses) {
      boolean said =
          printed.stream().anyMatch(warning -> warning.message().startsWith(loss.message()));
      lines.add(
          of(
              said
                  ? new Loss(loss.kind(), loss.what(), 1, loss.cells(), "See the warnings above.")
                  : loss,
              format));
    }
    return List.copyOf(lines);
  }

  /** Cells are named only where the setter has something to look at. */
  public static String of(Loss loss, Format format) {
    boolean mendable =
        Formats.PICTURES.contains(format)
            && loss.kind() == Loss.Kind.DROPPED
            && PICTURE_FLAGS.containsKey(loss.what());
    return loss.kind().id()
        + ": "
        + subject(loss.what())
        + (loss.count() > 1 ? " ×" + loss.count() : "")
        + (loss.kind().changesPuzzle() ? places(loss.cells()) : "")
        + ": "
        + loss.message()
        + (mendable ? " Use " + PICTURE_FLAGS.get(loss.what()) + "." : "");
  }

  /** The name for people of a clue's type, or of anything else that a report speaks of. */
  public static String subject(String id) {
    return Catalogue.find(id)
        .map(entry -> entry.traits().name())
        .orElseGet(() -> SUBJECTS.getOrDefault(id, id.replace('-', ' ')));
  }

  /** A few cells one by one, and many as blocks. */
  private static String places(List<Cell> cells) {
    List<String> places =
        cells.size() <= MOST_PLACES ? cells.stream().map(Cell::toString).toList() : blocks(cells);
    String named = String.join(", ", places.subList(0, Math.min(MOST_PLACES, places.size())));
    String rest = places.size() > MOST_PLACES ? ", …: " + cells.size() + " cells in all" : "";
    return cells.isEmpty() ? "" : " (" + named + rest + ")";
  }

  private static List<String> blocks(List<Cell> cells) {
    TreeSet<Cell> left = new TreeSet<>(cells);
    List<String> blocks = new ArrayList<>();
    while (!left.isEmpty()) {
      Cell first = left.first();
      Cell last = first;
      while (left.contains(last.plus(0, 1))) {
        last = last.plus(0, 1);
      }
      while (left.containsAll(Cell.block(new Cell(last.row() + 1, first.col()), last.plus(1, 0)))) {
        last = last.plus(1, 0);
      }
      Cell.block(first, last).forEach(left::remove);
      blocks.add(first.equals(last) ? first.toString() : first + "-" + last);
    }
    return blocks;
  }
}
