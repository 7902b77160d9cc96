package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.model.Clue;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** How a form spells the clues of one family. */
interface Spelling<C extends Clue> {
  /** The fields of a constraint with this one clue; empty if the form cannot hold it. */
  Optional<ObjectNode> apply(Speller speller, C clue);

  static <F extends Clue> Spelling<Clue> of(Class<F> family, Spelling<F> spelling) {
    return (speller, clue) ->
        family.isInstance(clue) ? spelling.apply(speller, family.cast(clue)) : Optional.empty();
  }

  default <F extends Clue> Spelling<C> or(Class<F> family, Spelling<F> spelling) {
    return (speller, clue) ->
        apply(speller, clue).or(() -> of(family, spelling).apply(speller, clue));
  }
}
