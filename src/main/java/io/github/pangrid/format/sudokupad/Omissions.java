package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reports what a payload holds in the fields that are read, but that their readers pass over. */
final class Omissions {

  /** The app hands these to the browser, and they change what a part shows. */
  private static final Set<String> EFFECTS =
      Set.of(
          "style",
          "clip-path",
          "filter",
          "marker-start",
          "marker-mid",
          "marker-end",
          "text-decoration");

  private Omissions() {}

  static void report(JsonNode root, Notes notes) {
    for (String key : Words.LISTS) {
      if (!root.path(key).isArray() && Lenient.hasContent(root.path(key))) {
        notes.cannotHold(key, "The field \"" + key + "\" is no list, and is left out.");
      }
    }
    for (String rule : Lenient.texts(root.path("global"))) {
      if (!rule.isEmpty() && !Words.NOTICES.containsValue(rule)) {
        notes.cannotHold("rule", "The rule \"" + rule + "\" is unknown, and is left out.");
      }
    }
    Lenient.items(root.path("regions")).forEach(cells -> reportPlaces(cells, "regions", notes));
    Lenient.items(root.path("cages"))
        .forEach(cage -> reportPlaces(cage.path("cells"), "cages", notes));
    for (String key : Words.DRAWING_LISTS) {
      Lenient.items(root.path(key)).forEach(part -> reportPart(part, key, notes));
    }
  }

  /** Of one item in such a list. */
  private static String nameOf(String key) {
    return key.endsWith("lays") ? "shape" : key.substring(0, key.length() - 1);
  }

  private static void reportPart(JsonNode part, String key, Notes notes) {
    reportPlaces(part.path("wayPoints"), key, notes);
    String text = Lenient.text(part.path("text"));
    boolean shape = key.endsWith("lays");
    if (shape && !part.isEmpty() && !Coordinates.isPair(part.path("center"))) {
      notes.invisible(key, "A shape without a centre", text);
    } else if (shape && !text.isBlank() && !(part.has("width") && part.has("height"))) {
      notes.invisible(key, "A shape without a size", text);
    }
    for (String name : key.equals("arrows") ? List.<String>of() : part.propertyNames()) {
      if (EFFECTS.contains(name)
          && !Lenient.text(part.path(name)).isBlank()
          && !DrawingReader.isHidden(part)) {
        notes.cannotHold(key, "One " + nameOf(key) + " is drawn without its \"" + name + "\".");
      }
    }
  }

  /** The compact notation fills every empty list with an empty object, which is no loss. */
  private static void reportPlaces(JsonNode places, String key, Notes notes) {
    for (JsonNode place : places.isArray() ? places : List.of(places)) {
      if (!Coordinates.isPair(place) && Lenient.hasContent(place)) {
        notes.cannotHold(
            key, "A place in one " + nameOf(key) + " is no row and column, and is left out.");
      }
    }
  }
}
