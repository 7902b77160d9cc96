package io.github.pangrid.format;

import static java.util.Map.entry;

import io.github.pangrid.codec.Lenient;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Tells which of one tool's settings a setter would miss in another tool, and in what words. */
final class ForeignSettings {
  private static final Map<String, String> TOOLS =
      Map.of(
          "fpuzzles",
          "f-puzzles",
          "penpa",
          "Penpa+",
          "sudokupad",
          "SudokuPad",
          "sudokumaker",
          "Sudoku Maker");

  /** Objects whose every field is a setting of its own. */
  private static final Set<String> GROUPS = Set.of("metadata", "settings", PlayerSettings.KEY);

  /** An editor's state, or what its app fills in unasked. A lost answer check has its own loss. */
  private static final Map<String, Set<String>> UNCHOSEN =
      Map.of(
          "fpuzzles",
          Set.of("disabledlogic", "truecandidatesoptions"),
          "sudokumaker",
          Set.of("disabledConstraints"),
          "penpa",
          Set.of(
              "area",
              "canvas",
              "cellSize",
              "center",
              "check",
              "edgeInput",
              "spaces",
              "storedFlipX",
              "storedFlipY",
              "storedRotation",
              "tabs",
              "tool",
              "type"));

  /** The settings that are on unless a setter turns them off. */
  private static final Map<String, String> WHEN_OFF =
      Map.of(
          "conflictchecker", "conflict marks turned off",
          "highlightConflicts", "conflict marks turned off");

  private static final Map<String, String> WHEN_ON =
      Map.ofEntries(
          entry("videos", "the link to its video"),
          entry("source", "the note of its source"),
          entry("contest", "contest mode"),
          entry("norowcol", "unchecked rows and columns"),
          entry("nogrid", "hidden grid lines"),
          entry("dashedgrid", "dashed grid lines"),
          entry("bgimage", "a hidden background image"),
          entry("bgimageopacity", "a hidden background image"),
          entry("bgimagetarget", "a hidden background image"),
          entry("hidebgimage", "a hidden background image"),
          entry("hidecolours", "hidden colours"),
          entry("hidecolors", "hidden colours"),
          entry("toolletter", "the letter keys"),
          entry("toolpen", "the pen tool"),
          entry("foganim", "animated fog"),
          entry("largepuzzle", "a large board"),
          entry("darkmode", "dark mode"),
          entry("largedigits", "large digits"),
          entry("digitoutlines", "outlined digits"),
          entry("digitfont", "the font of its digits"),
          entry("puzzlefont", "the font of its clues"));

  private static final Set<String> OFF = Set.of("0", "f", "false");

  /** What an editor signs its links with. */
  private static final Pattern SIGNATURE = Pattern.compile("Sudoku ?Maker\\b.*");

  private ForeignSettings() {}

  /** The tool with this key, as its users spell it. */
  static String toolName(String tool) {
    return TOOLS.getOrDefault(tool, tool);
  }

  /** What a setter chose in this field of a tool's settings. An unknown one is quoted. */
  static Stream<String> chosen(String tool, String key, JsonNode value) {
    if (GROUPS.contains(key) && value.isObject()) {
      return value.properties().stream()
          .flatMap(field -> chosen(tool, field.getKey(), field.getValue()));
    }
    String name =
        key.startsWith(PlayerSettings.PREFIX) ? key.substring(PlayerSettings.PREFIX.length()) : key;
    String text = Lenient.text(value);
    boolean off = OFF.contains(text.toLowerCase(Locale.ROOT));
    if (WHEN_OFF.containsKey(name)) {
      return off ? Stream.of(WHEN_OFF.get(name)) : Stream.empty();
    }
    // In an address, a setting without a value is on.
    boolean unset = name.equals(key) && (off || !Lenient.hasContent(value));
    if (unset
        || UNCHOSEN.getOrDefault(tool, Set.of()).contains(name)
        || (name.equals("source") && SIGNATURE.matcher(text).matches())) {
      return Stream.empty();
    }
    return Stream.of(WHEN_ON.getOrDefault(name, '"' + name + '"') + (off ? " turned off" : ""));
  }
}
