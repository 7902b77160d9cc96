package io.github.pangrid.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Copies in natural order and without repeats. Most input is so already, which is much quicker to
 * see than to achieve.
 */
final class Sorted {
  private Sorted() {}

  static <T extends Comparable<T>> List<T> list(Collection<T> items) {
    List<T> copy = List.copyOf(items);
    for (int i = 1; i < copy.size(); i++) {
      if (copy.get(i - 1).compareTo(copy.get(i)) >= 0) {
        return List.copyOf(new TreeSet<>(copy));
      }
    }
    return copy;
  }

  /** Equals keep their order, and repeats stay. */
  static <T> List<T> by(Comparator<T> order, List<T> items) {
    List<T> copy = List.copyOf(items);
    for (int i = 1; i < copy.size(); i++) {
      if (order.compare(copy.get(i - 1), copy.get(i)) > 0) {
        List<T> sorted = new ArrayList<>(copy);
        sorted.sort(order);
        return List.copyOf(sorted);
      }
    }
    return copy;
  }

  static <T extends Comparable<T>> Set<T> set(Set<T> items) {
    return items.isEmpty()
        ? Set.of()
        : Collections.unmodifiableSet(new LinkedHashSet<>(list(items)));
  }

  /** Unlike a plain view, it is known to be sorted when it is copied again. */
  static <K extends Comparable<K>, V> Map<K, V> map(Map<K, V> entries) {
    if (entries.isEmpty()) {
      return Collections.emptySortedMap();
    }
    SortedMap<K, V> copy = new TreeMap<>();
    copy.putAll(entries);
    return Collections.unmodifiableSortedMap(copy);
  }
}
