package io.github.pangrid.format.penpa.layer;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects of the question or of the answer. */
public final class ObjectLayer {
  private final Map<Element, Map<String, Item>> items = new EnumMap<>(Element.class);
  private int paths;

  private Map<String, Item> of(Element element) {
    return items.computeIfAbsent(element, unused -> new LinkedHashMap<>());
  }

  /** False, with nothing added, if its key is taken. */
  public boolean add(Element element, Item item) {
    return of(element).putIfAbsent(element.isList() ? Integer.toString(paths++) : item.key(), item)
        == null;
  }

  /** Adds a number or a symbol as the first on its point, or else as the second. */
  public boolean stack(Element element, Item item) {
    return add(element, item) || add(element, item.asSecond());
  }

  public @Nullable Item get(Element element, String key) {
    return of(element).get(key);
  }

  public @Nullable Item remove(Element element, String key) {
    return of(element).remove(key);
  }

  /** Those keyed by one point come by point, as the app paints them. */
  public List<Item> all(Element element) {
    if (!has(element)) {
      return List.of();
    }
    List<Item> all = new ArrayList<>(of(element).values());
    if (element.compareTo(Element.SYMBOL) <= 0) {
      all.sort(
          (one, other) ->
              one.point() != other.point()
                  ? one.point() - other.point()
                  : Boolean.compare(one.second(), other.second()));
    }
    return all;
  }

  /** Offers each item to a reader, and removes those for which it returns true. */
  public void take(Element element, Predicate<Item> reader) {
    if (element.isList()) {
      of(element).values().removeIf(reader);
      return;
    }
    for (Item item : all(element)) {
      if (reader.test(item)) {
        remove(element, item.key());
      }
    }
  }

  public boolean has(Element element) {
    return !items.getOrDefault(element, Map.of()).isEmpty();
  }

  public boolean isEmpty() {
    return items.values().stream().allMatch(Map::isEmpty);
  }

  public Stream<Item> everything() {
    return items.values().stream().flatMap(each -> each.values().stream());
  }
}
