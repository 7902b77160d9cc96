package io.github.pangrid.render.board;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The colours of a board as a solver would name them. Shades that look alike are one. */
final class Palette {
  private static final int ALIKE = 36;

  /**
   * @param tag stands for the name beside a clue that is too small for a pattern
   */
  record Shade(Color color, String name, String tag) {}

  private final Map<Color, Shade> shades = new HashMap<>();

  private final Set<String> letters = new HashSet<>();

  Palette(Stream<Color> colors, ColorWords words) {
    Map<Hue, List<Color>> leaders = new EnumMap<>(Hue.class);
    Map<Color, Color> leaderOf = new HashMap<>();
    for (Color color : colors.filter(Palette::hasHue).distinct().toList()) {
      List<Color> known = leaders.computeIfAbsent(words.hueOf(color), unused -> new ArrayList<>());
      Color leader =
          known.stream().filter(other -> other.distance(color) <= ALIKE).findFirst().orElse(color);
      if (!known.contains(leader)) {
        known.add(leader);
      }
      leaderOf.put(color, leader);
    }
    // Green keeps its G, though the rules call yellow "gold".
    leaders.keySet().stream()
        .sorted(Comparator.comparing(hue -> !words.namesFor(hue, 1).get(0).startsWith(hue.id())))
        .forEach(hue -> name(hue, requireNonNull(leaders.get(hue)), words));
    leaderOf.forEach((color, leader) -> shades.put(color, requireNonNull(shades.get(leader))));
  }

  private void name(Hue hue, List<Color> colors, ColorWords words) {
    List<String> names = words.namesFor(hue, colors.size());
    colors.sort(Comparator.comparingInt(Backdrop::lightness).reversed());
    String letter = freeLetter(names.get(0).replaceFirst("^light ", ""));
    for (int i = 0; i < colors.size(); i++) {
      shades.put(
          colors.get(i),
          new Shade(colors.get(i), names.get(i), colors.size() == 1 ? letter : letter + (i + 1)));
    }
  }

  /** A name's first letter, or else its last: pink is K where purple has the P. */
  private String freeLetter(String name) {
    String word = name.replaceAll("[^a-z].*", "");
    String choices = name.charAt(0) + new StringBuilder(word).reverse().toString() + "acdefhjmn";
    return choices
        .toUpperCase(Locale.ROOT)
        .chars()
        .mapToObj(Character::toString)
        .dropWhile(letter -> !letters.add(letter))
        .findFirst()
        .orElseThrow();
  }

  static boolean hasHue(Color color) {
    return !color.isGrey() && !Sketch.isWhite(color);
  }

  /** Null for black, white and grey. */
  @Nullable Shade of(Color color) {
    return shades.get(color);
  }
}
