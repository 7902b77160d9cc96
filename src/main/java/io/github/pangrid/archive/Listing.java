package io.github.pangrid.archive;

import io.github.pangrid.batch.InOrder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * An archive's puzzles as entries. Likely twins, which are one puzzle as made in several tools,
 * share one.
 */
public final class Listing {
  private static final int MOST_RIVALS = 50;

  /** A puzzle and its twins, or the unread links of one page. */
  public record Entry(List<Card> cards) {
    public Card first() {
      return cards.get(0);
    }

    /** The first that is not empty. */
    public String text(Function<Card, String> field) {
      for (Card card : cards) {
        if (!field.apply(card).isEmpty()) {
          return field.apply(card);
        }
      }
      return "";
    }

    public List<String> all(Function<Card, Collection<String>> field) {
      Set<String> all = new TreeSet<>();
      cards.forEach(card -> all.addAll(field.apply(card)));
      return List.copyOf(all);
    }

    public boolean any(Predicate<Card> test) {
      return cards.stream().anyMatch(test);
    }

    public List<String> files() {
      return cards.stream().map(Card::name).toList();
    }

    public boolean isUnread() {
      return !first().unread().isEmpty();
    }

    /** A twin that has no rules says nothing of those that another has. */
    public boolean isUnderstood() {
      return any(card -> card.rules() == Card.Rules.UNDERSTOOD)
          || !any(card -> card.rules() != Card.Rules.NONE);
    }
  }

  private final List<List<Card>> entries = new ArrayList<>();
  private final Shelves<List<Card>> shelves = new Shelves<>(MOST_RIVALS);

  private Listing() {}

  /**
   * In the order of their files' names, and the unread ones last.
   *
   * @param judgingRules whether {@link Entry#isUnderstood} will be asked
   * @param results has one for each file that had to be read
   */
  public static List<Entry> of(Archive archive, boolean judgingRules, InOrder.Sink<Result> results)
      throws IOException {
    Listing listing = new Listing();
    Index.cards(archive, judgingRules, results).forEach(listing::file);
    return listing.entries.stream().map(Entry::new).toList();
  }

  /** The first puzzle of every entry, in the same order. */
  public static List<Archive.Reading> firsts(Archive archive, Consumer<Result> failures)
      throws IOException {
    InOrder.Sink<Result> results =
        result -> {
          if (result.failed()) {
            failures.accept(result);
          }
        };
    List<String> names =
        of(archive, false, results).stream()
            .filter(entry -> !entry.isUnread())
            .map(entry -> entry.first().name())
            .toList();
    List<Archive.Reading> firsts = new ArrayList<>();
    Sweep.Job job =
        name -> {
          Archive.Reading reading = archive.reading(name);
          return () -> {
            firsts.add(reading);
            return Result.of("read", name);
          };
        };
    Sweep.run(names, job, "invalid", results);
    return firsts;
  }

  private void file(Card card) {
    List<Card> entry = twinsOf(card);
    if (entry.isEmpty()) {
      entries.add(entry);
    }
    entry.add(card);
    card.identity().keys().forEach(key -> shelves.add(card, key, entry));
  }

  /** The entry that the card belongs to, or else a new and empty one. */
  private List<Card> twinsOf(Card card) {
    for (String key : card.identity().keys()) {
      for (List<Card> cards : shelves.rivals(card, key)) {
        if (cards.stream().limit(MOST_RIVALS).allMatch(card::couldBeTwinOf)) {
          return cards;
        }
      }
    }
    return new ArrayList<>(1);
  }
}
