package io.github.pangrid.format.penpa.answer;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.layer.Item;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.node.IntNode;

/**
 * A symbol that the answer check can compare. Both directions use these rows.
 *
 * @param option the box that turns it on
 * @param letter what follows its variant in an entry
 */
public record CheckedSymbol(String option, String name, int first, int last, String letter) {
  private static final Pattern LETTERED = Pattern.compile("(\\d)([A-I]\\+?)");
  private static final List<CheckedSymbol> ROWS =
      List.of(
          new CheckedSymbol("square", "square_LL", 2, 2, ""),
          new CheckedSymbol("circle", "circle_M", 1, 2, "A"),
          new CheckedSymbol("tri", "tri", 1, 4, "B"),
          new CheckedSymbol("arrow", "arrow_S", 1, 8, "C"),
          new CheckedSymbol("battleship", "battleship_B", 1, 6, "D"),
          new CheckedSymbol("battleship", "battleship_B+", 1, 4, "D+"),
          new CheckedSymbol("star", "star", 1, 3, "E"),
          new CheckedSymbol("tent", "tents", 2, 2, "F"),
          new CheckedSymbol("math", "math", 2, 3, "G"),
          new CheckedSymbol("akari", "sun_moon", 3, 3, "H"),
          new CheckedSymbol("mine", "sun_moon", 4, 5, "I"));

  public static Stream<CheckedSymbol> of(String option) {
    return ROWS.stream().filter(row -> row.option.equals(option));
  }

  /** The symbol that an entry of an option's list stands for. {@code rest} follows its point. */
  public static Optional<Item> read(String option, int point, String rest) {
    Matcher lettered = LETTERED.matcher(rest);
    Stream<CheckedSymbol> rows =
        lettered.matches()
            ? ROWS.stream().filter(row -> row.letter.equals(lettered.group(2)))
            : of(option);
    return rows.findFirst().map(row -> row.item(point, (int) Lenient.number(rest, row.first)));
  }

  private Item item(int point, int variant) {
    return Item.symbol(point, IntNode.valueOf(variant), name, Item.OVER, null);
  }

  public boolean matches(Item symbol) {
    String stored = symbol.name().equals("math_G") ? "math" : symbol.name();
    return stored.equals(name) && symbol.variant(-1) >= first && symbol.variant(-1) <= last;
  }

  /** Every star counts as the same one. */
  String detail(Item symbol) {
    return "," + (name.equals("star") ? 1 : symbol.variant(0)) + letter;
  }
}
