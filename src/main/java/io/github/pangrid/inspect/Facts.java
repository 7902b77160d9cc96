package io.github.pangrid.inspect;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What clues say, in pieces that are equal however a tool grouped, ordered or spelled them. */
public final class Facts {
  private Facts() {}

  public static Set<Fact> of(Puzzle puzzle) {
    return of(puzzle.clues(Clue.class), puzzle);
  }

  public static Set<Fact> of(List<? extends Clue> clues, Puzzle puzzle) {
    Surroundings around = new Surroundings(puzzle);
    Set<Fact> facts = new LinkedHashSet<>();
    for (Clue clue : clues) {
      facts.addAll(Catalogue.of(clue).facts(clue, around));
    }
    return facts;
  }
}
