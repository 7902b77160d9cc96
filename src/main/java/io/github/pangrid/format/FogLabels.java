package io.github.pangrid.format;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Cell;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The labels by which SudokuPad's player takes a cage for the cells that are lit in fog. */
public final class FogLabels {
  private static final String WORD = "FOGLIGHT";

  /** With a word joiner, which shows as nothing. */
  private static final String HARMLESS_WORD = "FOG\u2060LIGHT";

  private static final Pattern LABEL =
      Pattern.compile(WORD + "(:.*)?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private FogLabels() {}

  /** The word alone, or with a colon and more cells to light. */
  public static boolean isLabel(String label) {
    return label.length() >= WORD.length() && LABEL.matcher(label).matches();
  }

  /**
   * Gives the word to each cage that has it drawn in its first cell, and removes that drawing.
   *
   * @param cages those without a label of their own
   * @param drawings the lists of parts that hold a text under {@code textKey}
   */
  public static void adoptDrawn(
      List<JsonNode> cages,
      Function<JsonNode, List<Cell>> cellsOfCage,
      List<JsonNode> drawings,
      String textKey,
      Function<JsonNode, Optional<Cell>> cellOfPart) {
    Map<Cell, Deque<JsonNode>> words = new HashMap<>();
    for (JsonNode list : cages.isEmpty() ? List.<JsonNode>of() : drawings) {
      for (JsonNode part : Lenient.items(list)) {
        if (Lenient.text(part.path(textKey)).contains(WORD)) {
          cellOfPart
              .apply(part)
              .ifPresent(
                  cell -> words.computeIfAbsent(cell, unused -> new ArrayDeque<>()).add(part));
        }
      }
    }
    if (words.isEmpty()) {
      return;
    }
    Set<JsonNode> adopted = Collections.newSetFromMap(new IdentityHashMap<>());
    for (JsonNode cage : cages) {
      Optional<JsonNode> word =
          cellsOfCage.apply(cage).stream().sorted().findFirst().map(words::get).map(Deque::poll);
      if (word.isPresent() && cage instanceof ObjectNode fields) {
        adopted.add(word.get());
        fields.put("value", WORD);
      }
    }
    for (JsonNode list : drawings) {
      if (list instanceof ArrayNode parts) {
        parts.removeIf(adopted::contains);
      }
    }
  }

  /** A drawn text as it must be written, so that no cage under it turns into fog. */
  public static String escape(String text) {
    return text.replace(WORD, HARMLESS_WORD);
  }

  public static String unescape(String text) {
    return text.replace(HARMLESS_WORD, WORD);
  }
}
