package io.github.pangrid.archive.gallery;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.batch.Formats;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.link.Tools;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A link that opens a puzzle in one tool, unsolved.
 *
 * @param changes what it approximates or drops
 */
record PlayLink(Format tool, String link, List<Loss> changes) {
  private static final Comparator<PlayLink> TRUEST_FIRST =
      Comparator.comparingInt(play -> play.changes().size());

  /**
   * For each tool that can hold the puzzle, the link of the twin that loses least. Those for
   * solvers come first, and among them the truest. One that lacks a clue is left out where another
   * has them all.
   */
  static List<PlayLink> of(List<Puzzle> twins) {
    List<PlayLink> all =
        Formats.tools().stream()
            .sorted(Comparator.comparingInt(PlayLink::rank).reversed())
            .flatMap(
                tool ->
                    twins.stream().flatMap(twin -> written(twin, tool)).min(TRUEST_FIRST).stream())
            .sorted(
                Comparator.comparing(PlayLink::isForSolving).reversed().thenComparing(TRUEST_FIRST))
            .toList();
    boolean playable = all.stream().anyMatch(play -> play.isForSolving() && !play.lacksClues());
    return all.stream().filter(play -> !playable || !play.lacksClues()).toList();
  }

  private boolean lacksClues() {
    return changes.stream()
        .filter(loss -> loss.kind() == Loss.Kind.DROPPED)
        .anyMatch(loss -> Catalogue.find(loss.what()).filter(Entry::hasDrawing).isPresent());
  }

  /** If not, the tool is one for setters. */
  boolean isForSolving() {
    return rank(tool) > 0;
  }

  private static int rank(Format tool) {
    return Tools.of(tool.id()).orElseThrow().rankForSolving();
  }

  private static Stream<PlayLink> written(Puzzle puzzle, Format tool) {
    try {
      Puzzle unsolved =
          rank(tool) > 0
              ? puzzle.toBuilder().progress(Solution.NONE).build()
              : Spoilers.removed(puzzle);
      Output link = Pangrid.write(unsolved, tool);
      return Stream.of(new PlayLink(tool, link.text(), changesIn(link)));
    } catch (PangridException cannotHold) {
      return Stream.empty();
    }
  }

  static List<Loss> changesIn(Output output) {
    return output.losses().stream().filter(loss -> loss.kind().changesPuzzle()).toList();
  }
}
