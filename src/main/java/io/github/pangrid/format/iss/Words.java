package io.github.pangrid.format.iss;

import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Outside;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What ISS calls each type of clue. A type that is not listed here is reported as dropped. */
final class Words {
  /** False if it cannot say this clue, and has written nothing. */
  interface Word<C> {
    boolean write(Script script, C clue);
  }

  /** These ask only whether digits are the same, so it does not matter what they are called. */
  private static final Set<String> WITHOUT_ARITHMETIC =
      Set.of(
          "latin",
          "distinct-regions",
          "disjoint-groups",
          "anti-knight",
          "anti-king",
          "diagonal",
          "extra-region",
          "palindrome",
          "clone",
          "quadruple",
          "candidates");

  private static final Words ALL = new Words();

  private final Map<String, Word<Clue>> byType = new HashMap<>();

  private Words() {
    BoardWords.addTo(this);
    CellWords.addTo(this);
    LineWords.addTo(this);
    OutsideWords.addTo(this);
    VariantWords.addTo(this);
    ConditionWords.addTo(this);
  }

  <C extends Clue> void add(String type, Class<C> family, Word<C> word) {
    byType.put(type, (script, clue) -> word.write(script, family.cast(clue)));
  }

  static boolean has(String type) {
    return ALL.byType.containsKey(type);
  }

  /** False if the clue has no word, or lies where ISS has no cells. */
  static boolean write(Script script, Clue clue) {
    Board board = script.board();
    Word<Clue> word = ALL.byType.get(clue.type());
    return word != null
        && (!board.isRenumbered() || WITHOUT_ARITHMETIC.contains(clue.type()))
        && (clue instanceof Outside || clue instanceof Latin || board.contains(clue.cells()))
        && word.write(script, clue);
  }
}
