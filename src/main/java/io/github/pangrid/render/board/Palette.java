package io.github.pangrid.render.board;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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

  Palette(Stream<Color> colors, String rules) {
    Function<Color, Hue> hues = Hue.namedBy(rules);
    Map<Hue, List<Color>> leaders = new EnumMap<>(Hue.class);
    Map<Color, Color> leaderOf = new HashMap<>();
    for (Color color : colors.filter(Palette::hasHue).distinct().toList()) {
      List<Color> known = leaders.computeIfAbsent(hues.apply(color), unused -> new ArrayList<>());
      Color leader =
          known.stream().filter(other -> other.distance(color) <= ALIKE).findFirst().orElse(color);
      if (!known.contains(leader)) {
        known.add(leader);
      }
      leaderOf.put(color, leader);
    }
    leaders.forEach(this::name);
    leaderOf.forEach((color, leader) -> shades.put(color, requireNonNull(shades.get(leader))));
  }

  private void name(Hue hue, List<Color> colors) {
    colors.sort(Comparator.comparingInt(Backdrop::lightness).reversed());
    // Pink is K, as purple has the P.
    String letter = hue == Hue.PINK ? "K" : hue.name().substring(0, 1);
    List<String> grades =
        colors.size() == 2 ? List.of("light ", "dark ") : List.of("light ", "medium ", "dark ");
    for (int i = 0; i < colors.size(); i++) {
      boolean alone = colors.size() == 1;
      String graded =
          colors.size() <= grades.size() ? grades.get(i) + hue.id() : hue.id() + " " + (i + 1);
      Color color = colors.get(i);
      shades.put(
          color, new Shade(color, alone ? hue.id() : graded, alone ? letter : letter + (i + 1)));
    }
  }

  static boolean hasHue(Color color) {
    return !color.isGrey() && color.distance(Color.WHITE) >= 12;
  }

  /** Null for black, white and grey. */
  @Nullable Shade of(Color color) {
    return shades.get(color);
  }
}
