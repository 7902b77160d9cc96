package io.github.pangrid.archive;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Things filed by a card's board and a key, so that a puzzle is compared only with its likely
 * rivals. A shelf keeps its latest few, which keeps the time linear.
 */
public final class Shelves<T> {
  private final int depth;
  private final Map<String, Deque<T>> shelves = new HashMap<>();

  public Shelves(int depth) {
    this.depth = depth;
  }

  /** The latest first. */
  public Iterable<T> rivals(Card card, String key) {
    return shelf(card, key);
  }

  public void add(Card card, String key, T thing) {
    Deque<T> shelf = shelf(card, key);
    shelf.addFirst(thing);
    if (shelf.size() > depth) {
      shelf.removeLast();
    }
  }

  private Deque<T> shelf(Card card, String key) {
    return shelves.computeIfAbsent(card.board() + " " + key, unused -> new ArrayDeque<>(1));
  }
}
