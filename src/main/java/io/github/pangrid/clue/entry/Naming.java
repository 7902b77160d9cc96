package io.github.pangrid.clue.entry;

import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Style;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.IntSummaryStatistics;
import java.util.List;

/** How a sentence of the rules names a clue, as it is drawn in its puzzle. */
public record Naming(Look look, Surroundings around) {
  /** Such as "an orange line", by the colour of its stroke. */
  public String stroked(String noun) {
    return named(look.get(Style.COLOR), noun);
  }

  /** Such as "a grey circle", by the colour of its inside. */
  public String filled(String noun) {
    return named(look.get(Style.FILL), noun);
  }

  public static String named(Color color, String noun) {
    String name =
        color.isClear()
            ? noun
            : (Sketch.isWhite(color.onWhite())
                    ? "white"
                    : Hue.of(color.opaque().isGrey() ? color : color.opaque()).id())
                + " "
                + noun;
    return ("aeiou".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name;
  }

  /** Such as "1, 2 or 3". */
  public static String listed(List<?> items, String joint) {
    List<String> words = items.stream().map(Object::toString).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " " + joint + " " + words.get(last);
  }

  /** Such as "1 to 9". */
  public String digits() {
    List<String> digits = around.digitSet().digits();
    IntSummaryStatistics numbers = around.digitSet().numbers().summaryStatistics();
    return digits.size() > 2
            && numbers.getCount() == digits.size()
            && numbers.getMax() - numbers.getMin() + 1 == digits.size()
        ? numbers.getMin() + " to " + numbers.getMax()
        : listed(digits, "and");
  }
}
