package io.github.pangrid.format.penpa.answer;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.layer.Item;
import java.util.List;
import java.util.stream.Stream;

/** The symbols that the answer check can compare. Both directions use these rows. */
public final class CheckedSymbols {
  /**
   * @param option the box that turns it on
   * @param letter what follows its variant in an entry
   */
  public record Row(String option, String name, int first, int last, String letter) {
    boolean matches(Item symbol) {
      String stored = Lenient.text(symbol.value().path(1));
      int variant = Lenient.integer(symbol.value().path(0), -1);
      return (stored.equals(name) || (name.equals("math") && stored.equals("math_G")))
          && variant >= first
          && variant <= last;
    }

    /** Every star counts as the same one. */
    String entry(Item symbol) {
      return symbol.key()
          + ","
          + (name.equals("star") ? 1 : Lenient.integer(symbol.value().path(0), 0))
          + letter;
    }

    public Item item(int point, int variant) {
      return Item.at(point, Json.array().add(variant).add(name).add(2), null);
    }
  }

  public static final Row SQUARE = new Row("square", "square_LL", 2, 2, "");

  public static final List<Row> ROWS =
      List.of(
          new Row("circle", "circle_M", 1, 2, "A"),
          new Row("tri", "tri", 1, 4, "B"),
          new Row("arrow", "arrow_S", 1, 8, "C"),
          new Row("battleship", "battleship_B", 1, 6, "D"),
          new Row("battleship", "battleship_B+", 1, 4, "D+"),
          new Row("star", "star", 1, 3, "E"),
          new Row("tent", "tents", 2, 2, "F"),
          new Row("math", "math", 2, 3, "G"),
          new Row("akari", "sun_moon", 3, 3, "H"),
          new Row("mine", "sun_moon", 4, 5, "I"));

  private CheckedSymbols() {}

  public static List<Row> of(String option) {
    return Stream.concat(Stream.of(SQUARE), ROWS.stream())
        .filter(row -> row.option().equals(option))
        .toList();
  }
}
