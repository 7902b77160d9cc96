package io.github.pangrid.archive.search;

import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Fingerprint;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.Shelves;
import io.github.pangrid.archive.Spelling;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the entries that are copies, drafts or near copies of each other. */
public final class Duplicates {
  /** The part of their clues that near copies share. */
  private static final double NEAR = 0.8;

  /** Enough where a title or a solution is the same too. */
  private static final double RELATED = 0.3;

  /** Boards with less on them look alike by chance. */
  private static final int FEWEST_PIECES = 4;

  /** With so many bands of so many min-hashes, 1 pair of near copies in 75,000 shares none. */
  private static final int BANDS = 32;

  private static final int BAND = 3;

  private static final int MOST_RIVALS = 20;

  private static final Pattern DRAFT_WORDS =
      Pattern.compile(
          "(?i)\\b(v|ver|version|rev|draft) ?[\\d.]+|\\b(draft|copy("
              + " of)?|final|wip|fixed|revised|updated)\\b");

  /** How the puzzles of a group differ. */
  public enum Kind implements Named {
    /** In their texts or solutions alone. */
    COPIES,
    /** In their clues, under one title and author. */
    DRAFTS,
    NEAR_COPIES
  }

  /**
   * Entries that belong together.
   *
   * @param members in the listing's order
   */
  public record Group(Kind kind, List<Member> members) {}

  /**
   * One entry of a group.
   *
   * @param shared the percentage of clues and drawing that it shares with the group's first
   */
  public record Member(Listing.Entry entry, int shared) {}

  private final List<Listing.Entry> entries;

  /** For each entry, an earlier one of its group, or itself. */
  private final int[] earlier;

  private final Map<String, Fingerprint> things = new HashMap<>();

  private Duplicates(List<Listing.Entry> entries) {
    this.entries = entries;
    earlier = IntStream.range(0, entries.size()).toArray();
  }

  public static List<Group> among(List<Listing.Entry> entries) {
    return new Duplicates(entries.stream().filter(entry -> !entry.isUnread()).toList()).search();
  }

  private List<Group> search() {
    join(Duplicates::workingName, (a, b) -> shared(a, b) >= RELATED || isTelling(a));
    join(card -> card.identity().solution(), (a, b) -> shared(a, b) >= RELATED);
    for (int band = 0; band < BANDS; band++) {
      int firstSeed = band * BAND;
      join(card -> band(card, firstSeed), (a, b) -> shared(a, b) >= NEAR);
    }
    return groups();
  }

  private record Filed(int entry, Card card) {}

  /** Joins the entries of two cards with one board and one key, if they pass the test. */
  private void join(Function<Card, String> keyOf, BiPredicate<Card, Card> test) {
    Shelves<Filed> shelves = new Shelves<>(MOST_RIVALS);
    for (int entry = 0; entry < entries.size(); entry++) {
      for (Card card : entries.get(entry).cards()) {
        String key = keyOf.apply(card);
        if (!key.isEmpty()) {
          Filed filed = new Filed(entry, card);
          shelves.rivals(card, key).forEach(rival -> join(filed, rival, test));
          shelves.add(card, key, filed);
        }
      }
    }
  }

  private void join(Filed filed, Filed rival, BiPredicate<Card, Card> test) {
    int one = firstOfGroup(filed.entry());
    int other = firstOfGroup(rival.entry());
    if (one != other && test.test(filed.card(), rival.card())) {
      earlier[Math.max(one, other)] = Math.min(one, other);
    }
  }

  private int firstOfGroup(int entry) {
    int first = entry;
    while (earlier[first] != first) {
      first = earlier[first];
    }
    earlier[entry] = first;
    return first;
  }

  /** Its title without a mark such as "v2", and its author; empty if it has no title. */
  private static String workingName(Card card) {
    String title = Spelling.plain(DRAFT_WORDS.matcher(card.title()).replaceAll(""));
    title = title.isEmpty() ? Spelling.plain(card.title()) : title;
    return title.isEmpty() ? "" : title + " " + Spelling.plain(card.author());
  }

  /** A title that only names a genre, or says that there is none, is given to many puzzles. */
  private static boolean isTelling(Card card) {
    String title = Spelling.plain(card.title());
    return !Spelling.plain(card.author()).isEmpty()
        && !title.startsWith("nameless")
        && !title.startsWith("untitled")
        && ClueWords.kindsFor(card.title()).isEmpty()
        && GenreTable.rows().stream()
            .noneMatch(
                genre ->
                    genre.names().contains(title) || Spelling.plain(genre.title()).equals(title));
  }

  private String band(Card card, int firstSeed) {
    Fingerprint fingerprint = thingsOf(card);
    if (fingerprint.size() < FEWEST_PIECES) {
      return fingerprint.size() == 0 ? "" : card.identity().clues();
    }
    long band = 0;
    for (int seed = firstSeed; seed < firstSeed + BAND; seed++) {
      band = band * 1_000_003 + fingerprint.sample(seed);
    }
    return Long.toString(band);
  }

  private Fingerprint thingsOf(Card card) {
    return things.computeIfAbsent(card.name(), unused -> card.identity().fingerprint().things());
  }

  private double shared(Card one, Card other) {
    return one.identity().clues().equals(other.identity().clues())
        ? 1
        : thingsOf(one).sharedWith(thingsOf(other));
  }

  private List<Group> groups() {
    Map<Integer, List<Listing.Entry>> byFirst = new TreeMap<>();
    for (int entry = 0; entry < entries.size(); entry++) {
      byFirst
          .computeIfAbsent(firstOfGroup(entry), unused -> new ArrayList<>())
          .add(entries.get(entry));
    }
    return byFirst.values().stream()
        .filter(group -> group.size() > 1 || isTwiceFromOneTool(group.get(0)))
        .map(this::group)
        .toList();
  }

  /** Twins of different tools are kept on purpose. */
  private static boolean isTwiceFromOneTool(Listing.Entry entry) {
    return entry.cards().stream().map(Card::formats).distinct().count() < entry.cards().size();
  }

  private Group group(List<Listing.Entry> entries) {
    Listing.Entry first = entries.get(0);
    List<Member> members =
        entries.stream().map(entry -> new Member(entry, percent(first, entry))).toList();
    if (entries.stream()
        .allMatch(
            entry -> entry.any(a -> first.any(b -> a.identity().hasTheCluesOf(b.identity()))))) {
      return new Group(Kind.COPIES, members);
    }
    String name = workingName(first.first());
    boolean oneName =
        !name.isEmpty()
            && entries.stream().allMatch(entry -> workingName(entry.first()).equals(name));
    return new Group(oneName ? Kind.DRAFTS : Kind.NEAR_COPIES, members);
  }

  private int percent(Listing.Entry one, Listing.Entry other) {
    double most =
        one.cards().stream()
            .flatMapToDouble(a -> other.cards().stream().mapToDouble(b -> shared(a, b)))
            .max()
            .orElseThrow();
    return (int) (100 * most);
  }
}
