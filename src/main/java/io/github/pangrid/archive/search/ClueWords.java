package io.github.pangrid.archive.search;

import io.github.pangrid.archive.Spelling;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words for kinds of clue: their types, their names, and what users call them. */
public final class ClueWords {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?:'s|’s|[^\\p{L}\\p{N}])+");
  private static final Set<String> FILLERS = Set.of("line", "clue", "constraint", "sudoku");

  /** What nearly every puzzle has, or what a genre's name says already. */
  private static final Set<String> UNREMARKABLE = Set.of("latin", "distinct-regions", "genre");

  private record Word(String text, String key, List<String> kinds) {
    Word(String text, List<String> kinds) {
      this(text, keyOf(text), kinds);
    }
  }

  private static final List<Word> WORDS = load();

  private ClueWords() {}

  private static List<Word> load() {
    List<Word> words = new ArrayList<>();
    for (String type : Catalogue.types()) {
      words.add(new Word(Catalogue.traits(type).name(), List.of(type)));
      words.add(new Word(type, List.of(type)));
    }
    for (String line : Resources.lines(ClueWords.class, "words.txt")) {
      String[] sides = line.split(" = ", 2);
      for (String text : sides[0].split(", ", -1)) {
        words.add(new Word(text, List.of(sides[1].split(" ", -1))));
      }
    }
    return List.copyOf(words);
  }

  /** The {@linkplain Card#kinds kinds} of which a puzzle needs one; none if the word is unknown. */
  public static List<String> kindsFor(String word) {
    String key = keyOf(word);
    return Catalogue.types().contains(word)
        ? List.of(word)
        : WORDS.stream()
            .filter(known -> known.key().equals(key))
            .flatMap(known -> known.kinds().stream())
            .distinct()
            .toList();
  }

  private static String keyOf(String word) {
    return BETWEEN_WORDS
        .splitAsStream(Spelling.folded(word))
        .map(part -> part.endsWith("s") ? part.substring(0, part.length() - 1) : part)
        .filter(part -> !FILLERS.contains(part))
        .collect(Collectors.joining());
  }

  /** Every word that stands for one of these kinds. */
  public static List<String> wordsFor(Collection<String> kinds) {
    List<String> remarkable = kinds.stream().filter(kind -> !UNREMARKABLE.contains(kind)).toList();
    return WORDS.stream()
        .filter(word -> !Collections.disjoint(word.kinds(), remarkable))
        .map(Word::text)
        .distinct()
        .toList();
  }

  /** A name for people for each of these kinds that is worth a mention, in order. */
  public static List<String> names(Collection<String> kinds) {
    boolean named = kinds.stream().anyMatch(kind -> kind.endsWith("-whisper"));
    return kinds.stream()
        .filter(kind -> !UNREMARKABLE.contains(kind) && !(named && kind.equals("whisper")))
        .map(
            kind ->
                WORDS.stream()
                    .filter(word -> word.kinds().contains(kind))
                    .map(Word::text)
                    .findFirst()
                    .orElse(kind))
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  /** Those of {@code words.txt} and of the catalogue. */
  public static List<String> allKinds() {
    return WORDS.stream().flatMap(word -> word.kinds().stream()).distinct().toList();
  }
}
