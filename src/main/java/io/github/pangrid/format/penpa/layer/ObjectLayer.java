package io.github.pangrid.format.penpa.layer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects of the question or of the answer. */
public final class ObjectLayer {
  private static final Comparator<Item> BY_POINT =
      Comparator.comparingInt(Item::point).thenComparing(Item::second);

  private final Map<Element, Map<String, Item>> items = new EnumMap<>(Element.class);
  private int paths;
  private BiConsumer<Element, Item> watcher = (element, item) -> {};

  private Map<String, Item> of(Element element) {
    return items.computeIfAbsent(element, unused -> new LinkedHashMap<>());
  }

  /** From now on, tells the watcher of each item that is added or placed. */
  public void watch(BiConsumer<Element, Item> newWatcher) {
    watcher = newWatcher;
  }

  private boolean told(boolean held, Element element, Item item) {
    if (held) {
      watcher.accept(element, item);
    }
    return held;
  }

  /** False, with nothing added, if its key is taken. */
  public boolean add(Element element, Item item) {
    String key = element.isList() ? Integer.toString(paths++) : item.key();
    return told(of(element).putIfAbsent(key, item) == null, element, item);
  }

  /** False if its key is taken by a different item. */
  public boolean place(Element element, Item item) {
    return told(
        item.equals(of(element).computeIfAbsent(item.key(), unused -> item)), element, item);
  }

  /** Adds a number or a symbol as the first on its point, or else as the second. */
  public boolean stack(Element element, Item item) {
    return add(element, get(element, item.key()) == null ? item : item.asSecond());
  }

  /** Adds an upright text to the collection that its mode belongs to. */
  public boolean addText(int point, String text, int ink, String mode) {
    return add(TextStyles.element(mode), TextStyles.item(point, text, ink, mode));
  }

  /** The first on a point. */
  public @Nullable Item get(Element element, int point) {
    return get(element, Integer.toString(point));
  }

  public @Nullable Item get(Element element, String key) {
    return of(element).get(key);
  }

  public @Nullable Item remove(Element element, String key) {
    return of(element).remove(key);
  }

  /** Those keyed by one point come by point, as the app paints them. */
  public List<Item> all(Element element) {
    return inOrder(element, new ArrayList<>(of(element).values()));
  }

  private static List<Item> inOrder(Element element, List<Item> items) {
    if (element.compareTo(Element.SYMBOL) <= 0) {
      items.sort(BY_POINT);
    }
    return items;
  }

  /** Removes the wanted items, and returns them. */
  public List<Item> take(Element element, Predicate<Item> wanted) {
    List<Item> taken = new ArrayList<>();
    of(element).values().removeIf(item -> wanted.test(item) && taken.add(item));
    return inOrder(element, taken);
  }

  /** The same for the texts of both kinds. */
  public List<Item> takeTexts(Predicate<Item> wanted) {
    List<Item> taken = take(Element.NUMBER, wanted);
    taken.addAll(take(Element.NUMBER_S, wanted));
    return taken;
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
