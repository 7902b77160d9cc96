package io.github.pangrid.archive.search;

import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.Spelling;
import io.github.pangrid.model.Named;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What entries are sorted by. */
public enum Order implements Named {
  FILE(Card::name),
  TITLE(Card::title),
  AUTHOR(Card::author),
  /** Of publication. */
  DATE(Card::date),
  ADDED(Card::added),
  SIZE(Card::board),
  GENRE(Card::genre);

  private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
  private static final Pattern OPENING_MARKS =
      Pattern.compile("^[^\\p{L}\\p{N}]+(?=[\\p{L}\\p{N}])");

  @SuppressWarnings("ImmutableEnumChecker") // It only reads a field.
  private final Function<Card, String> field;

  Order(Function<Card, String> field) {
    this.field = field;
  }

  public String textOf(Listing.Entry entry) {
    return entry.text(field);
  }

  private record Keyed(String key, Listing.Entry entry) {}

  /**
   * Sorts by each of the orders in turn. Entries without the value come last, in either direction.
   */
  public static List<Listing.Entry> sorted(
      List<Listing.Entry> entries, List<Order> orders, boolean reverse) {
    Comparator<String> direction = reverse ? Comparator.reverseOrder() : Comparator.naturalOrder();
    Comparator<String> keys = Comparator.comparing(String::isEmpty).thenComparing(direction);
    List<Listing.Entry> sorted = entries;
    for (int i = orders.size() - 1; i >= 0; i--) {
      Order order = orders.get(i);
      sorted =
          sorted.stream()
              .map(entry -> new Keyed(key(order.textOf(entry)), entry))
              .sorted(Comparator.comparing(Keyed::key, keys))
              .map(Keyed::entry)
              .toList();
    }
    return sorted;
  }

  /** Case, accents and opening quotes do not count, and 9 comes before 10. */
  private static String key(String value) {
    return NUMBER
        .matcher(OPENING_MARKS.matcher(Spelling.folded(value)).replaceFirst(""))
        .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
  }

  @Override
  public String toString() {
    return id();
  }
}
