package io.github.pangrid.infer;

import io.github.pangrid.model.Clue;
import java.util.List;

/** A clue that the rules make of some drawn things. */
public record Claim(Clue clue, List<Site> sites) {
  Claim(Clue clue, Site site) {
    this(clue, List.of(site));
  }

  static Claim ofBoard(Clue clue) {
    return new Claim(clue, List.of());
  }
}
