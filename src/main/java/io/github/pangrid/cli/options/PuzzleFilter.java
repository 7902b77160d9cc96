package io.github.pangrid.cli.options;

import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Labels;
import io.github.pangrid.archive.Listing.Entry;
import io.github.pangrid.archive.Spelling;
import io.github.pangrid.archive.search.ClueWords;
import io.github.pangrid.archive.search.Order;
import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import picocli.CommandLine.Option;

/** Which of an archive's puzzles a command is about, and in what order. */
public final class PuzzleFilter {
  private static final int MOST_SUGGESTIONS = 100;

  @Option(
      names = "--author",
      paramLabel = "TEXT",
      description = "Only those whose author holds this text.")
  String author = "";

  @Option(
      names = "--text",
      paramLabel = "TEXT",
      description = "Only those whose title, author, rules or tags hold this text.")
  String text = "";

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "Only boards such as 9, 5x8 (rows first) or hex.")
  String size = "";

  @Option(
      names = "--type",
      split = ",",
      paramLabel = "TYPE",
      description = "Only those with all these kinds of clue, such as killer,thermo.")
  List<String> types = new ArrayList<>();

  @Option(
      names = "--genre",
      paramLabel = "NAME",
      description = "Only those of this genre, such as yajilin or sudoku.")
  String genre = "";

  @Option(
      names = "--tag",
      split = ",",
      paramLabel = "TAG",
      description = "Only those with all these tags.")
  List<String> tags = new ArrayList<>();

  @Option(names = "--fog", description = "Only those with fog.")
  boolean fog;

  @Option(names = "--no-fog", description = "Only those without.")
  boolean noFog;

  @Option(names = "--has-solution", description = "Only those that hold a solution.")
  boolean hasSolution;

  @Option(names = "--lacks-solution", description = "Only those that hold none.")
  boolean lacksSolution;

  @Option(names = "--understood", description = "Only those whose rules are all understood.")
  boolean understood;

  @Option(
      names = "--not-understood",
      description = "Only those with a sentence that no clue covers.")
  boolean notUnderstood;

  @Option(
      names = "--sort",
      split = ",",
      paramLabel = "KEY",
      description = "Sort by one or more of ${COMPLETION-CANDIDATES}. The default is file.")
  List<Order> orders = new ArrayList<>();

  @Option(names = "--reverse", description = "Sort from last to first.")
  boolean reverse;

  /** Whether the options look for what a page says of a link, which an unread one has too. */
  public boolean searchesTexts() {
    return !(author + text).isEmpty() || !tags.isEmpty();
  }

  public List<Order> orders() {
    return orders;
  }

  public boolean judgesRules() {
    return understood || notUnderstood;
  }

  /**
   * The entries that pass, in order. It throws an {@link IllegalArgumentException} for a word that
   * neither pangrid nor the archive knows.
   */
  public List<Entry> chosen(List<Entry> all, Console console) {
    List<Predicate<Entry>> tests = new ArrayList<>();
    String foldedAuthor = Spelling.folded(author);
    String foldedText = Spelling.folded(text);
    tests.add(any(card -> card.text().contains(foldedText)));
    tests.add(
        any(card -> author.isEmpty() || Spelling.folded(card.author()).contains(foldedAuthor)));
    types.forEach(word -> tests.add(ofType(word.strip(), all)));
    tags.forEach(tag -> tests.add(tagged(tag, all, console)));
    if (!genre.isEmpty()) {
      List<String> here = present(all, card -> List.of(card.genre()));
      String more = "Any other id of puzz.link will do too.";
      tests.add(ofGenre(genre, all).orElseThrow(() -> unknown("genre", genre, here, more)));
    }
    if (!size.isEmpty()) {
      tests.add(ofSize(all, console));
    }
    either("--fog", fog, "--no-fog", noFog, any(Card::hasFog)).ifPresent(tests::add);
    either("--has-solution", hasSolution, "--lacks-solution", lacksSolution, any(Card::hasSolution))
        .ifPresent(tests::add);
    either("--understood", understood, "--not-understood", notUnderstood, Entry::isUnderstood)
        .ifPresent(tests::add);
    List<Entry> chosen =
        all.stream().filter(tests.stream().reduce(Predicate::and).orElseThrow()).toList();
    return Order.sorted(
        chosen, orders.isEmpty() && reverse ? List.of(Order.FILE) : orders, reverse);
  }

  private static Predicate<Entry> any(Predicate<Card> test) {
    return entry -> entry.any(test);
  }

  /** Nothing is known of an unread puzzle, so it passes neither way. */
  private static Optional<Predicate<Entry>> either(
      String yes, boolean wanted, String no, boolean unwanted, Predicate<Entry> test) {
    if (wanted && unwanted) {
      throw new IllegalArgumentException("Give either " + yes + " or " + no + ".");
    }
    return wanted || unwanted
        ? Optional.of(entry -> !entry.isUnread() && test.test(entry) == wanted)
        : Optional.empty();
  }

  /** A file may hold a type that this release does not know, and users take a genre for a type. */
  private static Predicate<Entry> ofType(String word, List<Entry> all) {
    List<String> known = ClueWords.kindsFor(word);
    List<String> kinds = known.isEmpty() ? List.of(word) : known;
    Predicate<Entry> test = any(card -> !Collections.disjoint(card.kinds(), kinds));
    if (!known.isEmpty() || all.stream().anyMatch(test)) {
      return test;
    }
    List<String> here = ClueWords.names(present(all, Card::kinds));
    List<String> others = new ArrayList<>(ClueWords.names(ClueWords.allKinds()));
    others.removeAll(here);
    return ofGenre(word, all)
        .orElseThrow(
            () ->
                unknown(
                    "kind of clue",
                    word,
                    here,
                    "pangrid also knows: " + String.join(", ", others) + "."));
  }

  private static Optional<Predicate<Entry>> ofGenre(String name, List<Entry> all) {
    try {
      String id = GenreTable.require(name).id();
      return Optional.of(any(card -> card.genre().equals(id)));
    } catch (PangridException notInTheTable) {
      return Optional.of(any(card -> card.genre().equalsIgnoreCase(name)))
          .filter(test -> all.stream().anyMatch(test));
    }
  }

  private static Predicate<Entry> tagged(String tag, List<Entry> all, Console console) {
    Predicate<Entry> test = any(card -> !card.tags().isEmpty() && Labels.isAmong(tag, card.tags()));
    if (all.stream().noneMatch(test)) {
      console.note("No puzzle has the tag '" + tag + "'. " + inArchive(present(all, Card::tags)));
    }
    return test;
  }

  private Predicate<Entry> ofSize(List<Entry> all, Console console) {
    String board =
        size.toLowerCase(Locale.ROOT)
            .replace(" ", "")
            .replaceFirst("^(\\d+)$", "$1x$1")
            .replaceFirst("(?<=\\d)x", "×");
    Predicate<Entry> test = any(card -> card.board().equals(board));
    if (all.stream().noneMatch(test)) {
      console.note(
          "No puzzle has the size '"
              + size
              + "'. "
              + inArchive(present(all, card -> List.of(card.board()))));
    }
    return test;
  }

  /** The commonest first. */
  private static List<String> present(List<Entry> all, Function<Card, Collection<String>> field) {
    Map<String, Integer> counts = new TreeMap<>();
    all.forEach(entry -> entry.all(field).forEach(value -> counts.merge(value, 1, Integer::sum)));
    counts.remove("");
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static IllegalArgumentException unknown(
      String what, String word, List<String> present, String more) {
    return new IllegalArgumentException(
        "'%s' is no %s. %s %s".formatted(word, what, inArchive(present), more));
  }

  private static String inArchive(List<String> values) {
    String shown = String.join(", ", values.subList(0, Math.min(MOST_SUGGESTIONS, values.size())));
    return values.isEmpty()
        ? "This archive has none."
        : "This archive has: " + shown + (values.size() > MOST_SUGGESTIONS ? " and others." : ".");
  }
}
