package io.github.pangrid.notation;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Clue;

/** What a report calls a clue. */
public final class ClueNames {
  private ClueNames() {}

  /** The name that its setter gave it, or else that of its kind. */
  public static String of(Clue clue) {
    return clue instanceof Clue.Custom custom && !custom.name().isBlank()
        ? custom.name()
        : Catalogue.traits(clue.type()).name();
  }
}
