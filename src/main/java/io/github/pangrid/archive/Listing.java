package io.github.pangrid.archive;

import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * An archive's puzzles as entries. Likely twins, which are one puzzle as made in several tools,
 * share one.
 */
public final class Listing {
  /**
   * A puzzle is compared with the latest so many that share its key, which keeps the time linear.
   */
  private static final int MOST_RIVALS = 50;

  /** A puzzle and its twins. */
  public record Entry(List<Card> cards) {
    public Card first() {
      return cards.get(0);
    }

    /** The first that is not empty. */
    public String text(Function<Card, String> field) {
      return cards.stream().map(field).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }

    public List<String> all(Function<Card, Collection<String>> field) {
      return cards.stream()
          .flatMap(card -> field.apply(card).stream())
          .distinct()
          .sorted()
          .toList();
    }

    public List<String> files() {
      return cards.stream().map(Card::name).toList();
    }
  }

  private final List<List<Card>> entries = new ArrayList<>();
  private final Map<String, Deque<List<Card>>> byKey = new HashMap<>();

  private Listing() {}

  /** The entries of which a puzzle passes the filter, in the order of their files' names. */
  public static List<Entry> of(Archive archive, Predicate<Puzzle> filter, Consumer<Result> failures)
      throws IOException {
    return read(archive, filter, first -> {}, failures).entries.stream()
        .filter(cards -> cards.stream().anyMatch(Card::matches))
        .map(Entry::new)
        .toList();
  }

  /** The first puzzle of every entry, in the same order. */
  public static List<Archive.Reading> firsts(Archive archive, Consumer<Result> failures)
      throws IOException {
    List<Archive.Reading> firsts = new ArrayList<>();
    read(archive, puzzle -> true, firsts::add, failures);
    return firsts;
  }

  private static Listing read(
      Archive archive,
      Predicate<Puzzle> filter,
      Consumer<Archive.Reading> firsts,
      Consumer<Result> failures)
      throws IOException {
    Listing listing = new Listing();
    Sweep.Job job =
        name -> {
          Archive.Reading reading = archive.reading(name);
          Card card = Card.of(name, reading.puzzle(), filter);
          return () -> {
            if (listing.file(card)) {
              firsts.accept(reading);
            }
            return Result.of("listed", name, "");
          };
        };
    Sweep.run(
        archive.names(),
        job,
        "invalid",
        result -> {
          if (result.failed()) {
            failures.accept(result);
          }
        });
    return listing;
  }

  /** Returns whether the card starts an entry. */
  private boolean file(Card card) {
    List<Deque<List<Card>>> shelves =
        card.keys().stream()
            .map(key -> byKey.computeIfAbsent(key, unused -> new ArrayDeque<>(1)))
            .toList();
    List<Card> entry =
        shelves.stream()
            .flatMap(shelf -> shelf.stream().limit(MOST_RIVALS))
            .filter(cards -> cards.stream().limit(MOST_RIVALS).allMatch(card::couldBeTwinOf))
            .findFirst()
            .orElseGet(ArrayList::new);
    if (entry.isEmpty()) {
      entries.add(entry);
    }
    entry.add(card);
    shelves.forEach(shelf -> shelf.addFirst(entry));
    return entry.size() == 1;
  }
}
