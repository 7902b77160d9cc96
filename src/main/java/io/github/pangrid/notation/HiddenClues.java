package io.github.pangrid.notation;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Cover;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the clues that a puzzle's own picture does not show, because others lie on them. */
public final class HiddenClues {
  /** With more, a file was not written by hand, and the search would take long. */
  private static final int MOST_CLUES = 500;

  /** Two texts that share so much of one cannot both be read. */
  private static final double OVERPRINTED = 0.3;

  private HiddenClues() {}

  /** None for a puzzle from a link, whose setter has seen its picture. */
  public static List<Warning> in(Puzzle puzzle) {
    List<Annotation> clues = puzzle.annotations();
    if (!puzzle.sources().isEmpty() || clues.size() > MOST_CLUES || !shareCells(clues)) {
      return List.of();
    }
    Depiction depiction = new Depiction(puzzle);
    List<Mark> depicted = new ArrayList<>();
    for (int i = 0; i < clues.size(); i++) {
      String place = Integer.toString(i);
      depiction.of(clues.get(i)).forEach(mark -> depicted.add(mark.drawing(place)));
    }
    return hiddenAmong(Symbols.expand(Depiction.stack(depicted, List.of())), puzzle).stream()
        .mapToObj(place -> warningOf(clues.get(place).clue()))
        .distinct()
        .toList();
  }

  private static boolean shareCells(List<Annotation> clues) {
    List<Cell> cells =
        clues.stream()
            .filter(each -> each.drawn() && Catalogue.of(each.clue()).hasDrawing())
            .flatMap(each -> each.clue().cells().stream().distinct())
            .toList();
    return cells.stream().distinct().count() < cells.size();
  }

  /** The places of those that have lost a text, or all of their drawing. */
  private static BitSet hiddenAmong(List<Mark> stack, Puzzle puzzle) {
    Sieve sieve = new Sieve(Box.of(puzzle.grid()).grown(1));
    Cover cover = new Cover(sieve);
    BitSet lettered = new BitSet();
    BitSet covered = new BitSet();
    BitSet seen = new BitSet();
    BitSet illegible = new BitSet();
    for (int i = stack.size() - 1; i >= 0; i--) {
      Mark mark = stack.get(i);
      int place = Integer.parseInt(mark.of());
      boolean gone = cover.over(mark.figure()) == Cover.Share.NEARLY_ALL;
      if (mark.figure() instanceof Figure.Text text) {
        int[] spots = sieve.under(text);
        long shared = IntStream.of(spots).filter(lettered::get).count();
        illegible.set(place, illegible.get(place) || gone || shared > OVERPRINTED * spots.length);
        IntStream.of(spots).forEach(lettered::set);
      }
      (gone && !Depiction.isTint(mark) ? covered : seen).set(place);
      cover.add(mark.figure());
    }
    covered.andNot(seen);
    covered.or(illegible);
    return covered;
  }

  private static Warning warningOf(Clue clue) {
    return new Warning(
        clue.type(),
        "Another clue hides the %s at %s, or its number: move one of them, or give it another style."
            .formatted(Catalogue.nameOf(clue), clue.cells().get(0)));
  }
}
