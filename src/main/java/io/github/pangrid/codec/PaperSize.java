package io.github.pangrid.codec;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A size of paper in millimetres, and how people type sizes and lengths. */
public record PaperSize(double width, double height) {
  private static final Map<String, String> NAMED =
      Map.of(
          "a3",
          "297x420mm",
          "a4",
          "210x297mm",
          "a5",
          "148x210mm",
          "a6",
          "105x148mm",
          "b5",
          "176x250mm",
          "letter",
          "8.5x11in",
          "legal",
          "8.5x14in");
  private static final Map<String, Double> UNITS =
      Map.of("", 1.0, "mm", 1.0, "cm", 10.0, "in", 25.4, "pt", 25.4 / 72);
  private static final Pattern LENGTH = Pattern.compile("(\\d*+[.,]\\d++|\\d++) ?([a-z]*+)");
  private static final Pattern SIDES =
      Pattern.compile(
          "(?<width>[\\d.,]++) ?(?<first>[a-z]{2})? ?[x×] ?(?<height>[\\d.,]++)"
              + " ?(?<unit>[a-z]{2})");

  /** The sizes that are known by name, in order. */
  public static Set<String> names() {
    return new TreeSet<>(NAMED.keySet());
  }

  /** Empty unless the text is one of the names, or two sides such as {@code 6x9in}. */
  public static Optional<PaperSize> parse(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    Matcher sides = SIDES.matcher(NAMED.getOrDefault(name, name));
    if (!sides.matches()) {
      return Optional.empty();
    }
    String unit = sides.group("unit");
    Optional<Double> width =
        millimetres(sides.group("width") + Objects.toString(sides.group("first"), unit));
    Optional<Double> height = millimetres(sides.group("height") + unit);
    return width.flatMap(across -> height.map(down -> new PaperSize(across, down)));
  }

  /** Empty unless the text is a length such as {@code 12}, {@code 1,5cm} or {@code 36pt}. */
  public static Optional<Double> millimetres(String text) {
    Matcher length = LENGTH.matcher(text.strip().toLowerCase(Locale.ROOT));
    return Optional.ofNullable(length.matches() ? UNITS.get(length.group(2)) : null)
        .map(unit -> unit * Double.parseDouble(length.group(1).replace(',', '.')));
  }
}
