package io.github.pangrid.cli;

import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** A size of paper as it is typed, in millimetres. */
record PaperSize(double width, double height) {
  private static final Pattern SIDES =
      Pattern.compile(
          "(?<width>[\\d.,]+) ?(?<first>[a-z]{2})? ?[x×] ?(?<height>[\\d.,]+) ?(?<unit>[a-z]{2})");
  private static final Map<String, String> NAMED =
      new TreeMap<>(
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
              "8.5x14in"));

  static final class Converter implements CommandLine.ITypeConverter<PaperSize> {
    @Override
    public PaperSize convert(String text) {
      String name = text.toLowerCase(Locale.ROOT);
      Matcher sides = SIDES.matcher(NAMED.getOrDefault(name, name));
      if (!sides.matches()) {
        throw new CommandLine.TypeConversionException(
            "'"
                + text
                + "' is neither a size such as 6x9in or 170x240mm, nor one of "
                + String.join(", ", NAMED.keySet()));
      }
      PictureOptions.Millimetres length = new PictureOptions.Millimetres();
      String unit = sides.group("unit");
      return new PaperSize(
          length.convert(sides.group("width") + Objects.toString(sides.group("first"), unit)),
          length.convert(sides.group("height") + unit));
    }
  }

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return NAMED.keySet().iterator();
    }
  }
}
