package io.github.pangrid.archive.gallery;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.report.Loss;
import java.util.List;
import java.util.Map;

/** What a picture or a link lacks, for a solver. A loss's own message advises the setter. */
final class Caveats {
  private static final String FOG = "fog";

  private static final Map<String, String> SUBJECTS =
      Map.of(
          "glyph",
          "some letters",
          "script",
          "some letters",
          "color",
          "colours",
          "mark",
          "some drawing",
          "unread",
          "a part of the original",
          "solution",
          "the answer check",
          "genre",
          "its genre's rules",
          "order",
          "overlaps",
          "shape",
          "shapes");

  private Caveats() {}

  static String ofPicture(List<Loss> losses) {
    List<Loss> others = losses.stream().filter(loss -> !loss.what().equals(FOG)).toList();
    String fog = "Fog hides clues until you find digits, so play this one on screen. ";
    return ((others.size() < losses.size() ? fog : "") + of(others)).strip();
  }

  static String of(List<Loss> losses) {
    return (sentence("Missing", Loss.Kind.DROPPED, losses)
            + sentence("Shown a little differently", Loss.Kind.APPROXIMATED, losses))
        .strip();
  }

  private static String sentence(String opening, Loss.Kind kind, List<Loss> losses) {
    List<String> subjects =
        losses.stream()
            .filter(loss -> loss.kind() == kind)
            .map(loss -> subject(loss.what()))
            .distinct()
            .toList();
    return subjects.isEmpty() ? "" : opening + ": " + String.join(", ", subjects) + ". ";
  }

  private static String subject(String id) {
    return SUBJECTS.getOrDefault(
        id, Catalogue.find(id).map(entry -> entry.traits().name()).orElse(id.replace('-', ' ')));
  }
}
