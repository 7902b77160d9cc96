package io.github.pangrid.format.json;

import java.util.List;
import java.util.Map;

/** How the parts of a puzzle file are written, for the errors in one that is written by hand. */
final class Forms {
  private static final String CELLS = "['r1c1', 'r1c2']";

  /** By a field's place without its indexes. The quotes are single. */
  private static final Map<String, List<String>> FORMS =
      Map.ofEntries(
          form("pangrid", "1"),
          form("tags", "['easy', 'killer']"),
          form("grid", "{'rows': 9, 'cols': 9}"),
          form("grid.rows", "9"),
          form("grid.cols", "9"),
          form("grid.digits", "['0', '1', '2']"),
          form("grid.holes", CELLS),
          form("grid.regions", "['AABB', 'AABB', 'CCDD', 'CCDD']", "[" + CELLS + ", …]"),
          form("givens", "{'r1c1': '3', 'r2c4': '1'}"),
          form("centerMarks", "{'r1c1': ['1', '2']}"),
          form("cornerMarks", "{'r1c1': ['1', '2']}"),
          form("annotations", "[{'type': 'cage', 'cells': " + CELLS + ", 'sum': 5}]"),
          form("annotations.cells", CELLS),
          form("annotations.bulb", "['r1c1']"),
          form("annotations.lines", "[['r1c1', 'r1c2', 'r1c3']]"),
          form("annotations.digits", "['1', '2']"),
          form("marks", "[{'type': 'text', 'text': '?', 'at': [0.5, 0.5], 'size': 0.5}]"),
          form("fog", "{'lit': " + CELLS + "}"),
          form("fog.lit", CELLS),
          form("solution", "'1234 3412 2143 4321'", "{'digits': {'r1c1': '1', …}}"),
          form("solution.digits", "{'r1c1': '1', 'r1c2': '2'}"));

  private Forms() {}

  private static Map.Entry<String, List<String>> form(String place, String... values) {
    return Map.entry(place, List.of(values));
  }

  /** A sentence to follow an error at this place; empty if no form would help. */
  static String adviceFor(String place) {
    String path = place.replaceAll("\\[\\d+]|\\.[rR]-?\\d+[cC]-?\\d+", "");
    String key = path.substring(path.lastIndexOf('.') + 1);
    List<String> forms = FORMS.getOrDefault(path, List.of());
    return forms.isEmpty()
        ? ""
        : (". Write it as '" + key + "': " + String.join(" or ", forms)).replace('\'', '"');
  }
}
