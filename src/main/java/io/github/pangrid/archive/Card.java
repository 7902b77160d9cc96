package io.github.pangrid.archive;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.batch.Item;
import io.github.pangrid.batch.PageFacts;
import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.PangridException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a catalogue knows of one file: enough to list it, to search it and to find its twins.
 *
 * @param added the first day on which the archive took it in
 * @param genre its id; empty if it has none
 * @param types of its annotations
 * @param styles what users call it beyond those types, such as {@code irregular}
 * @param formats that it came from
 * @param text all that a search reads, {@linkplain Spelling#folded folded}
 * @param unread the link, if the file holds one that could not be read yet
 */
public record Card(
    String name,
    String title,
    String author,
    String date,
    String added,
    String board,
    String genre,
    List<String> tags,
    List<String> types,
    List<String> styles,
    List<String> formats,
    String text,
    boolean hasSolution,
    Rules rules,
    String unread,
    Identity identity) {
  private static final String FOG = "fog";
  private static final int DUTCH_WHISPER = 4;

  /** How far the rules text is understood. */
  public enum Rules {
    /** It takes thrice as long as reading the file, so it waits until someone asks. */
    NOT_JUDGED,
    NONE,
    UNDERSTOOD,
    UNEXPLAINED
  }

  static Card of(String name, Puzzle puzzle, boolean judgingRules) {
    Metadata metadata = puzzle.metadata();
    String genre = GenreTable.stated(puzzle).map(GenreTable::title).orElse("");
    String tags = String.join("\n", metadata.tags());
    return new Card(
        name,
        metadata.title(),
        metadata.author(),
        metadata.get(Metadata.Field.DATE),
        puzzle.sources().stream()
            .map(Source::added)
            .filter(day -> !day.isEmpty())
            .min(Comparator.naturalOrder())
            .orElse(""),
        puzzle.grid().describe(),
        GenreTable.idOf(puzzle),
        metadata.tags(),
        puzzle.annotations().stream().map(Annotation::type).distinct().toList(),
        stylesOf(puzzle),
        puzzle.sources().stream().map(Source::format).distinct().toList(),
        searched(GenreText.heading(puzzle), metadata.author(), metadata.rules(), tags, genre),
        !puzzle.solution().isEmpty(),
        rulesOf(puzzle, judgingRules),
        "",
        Identity.of(puzzle));
  }

  /** Of a file in {@code unread/}, with what the link's page said of it. */
  static Card ofUnread(String name, String text) {
    JsonRow link = rowOf(text.lines().findFirst().orElse(""));
    PageFacts page = PageFacts.of(rowOf(link.text(Item.PAGE)));
    Metadata said = page.metadata();
    return new Card(
        name,
        page.title(),
        said.author(),
        said.get(Metadata.Field.DATE),
        "",
        "",
        "",
        said.tags(),
        List.of(),
        List.of(),
        List.of(),
        searched(page.title(), said.author(), said.rules(), String.join("\n", said.tags())),
        false,
        Rules.NONE,
        link.has("link") ? link.text("link") : name,
        Identity.ofUnread(page.url(), page.title()));
  }

  /** One that is damaged is still listed, and a refresh names its fault. */
  private static JsonRow rowOf(String text) {
    try {
      return JsonRow.parse(text);
    } catch (PangridException noRow) {
      return new JsonRow();
    }
  }

  private static String searched(String... texts) {
    return Spelling.folded(String.join("\n", texts));
  }

  private static List<String> stylesOf(Puzzle puzzle) {
    Set<String> styles = new TreeSet<>();
    if (puzzle.fog() != null) {
      styles.add(FOG);
    }
    if (GenreTable.idOf(puzzle).equals(GenreTable.SUDOKU)) {
      if (!Fingerprint.hasUsualBoxes(puzzle.grid())) {
        styles.add("irregular");
      } else if (puzzle.annotations().size() == 2 && puzzle.marks().isEmpty() && styles.isEmpty()) {
        styles.add("classic");
      }
    }
    int usual = LineEntry.usualWhisper(new Surroundings(puzzle).digitCount());
    for (Clue.Line line : puzzle.clues(Clue.Line.class)) {
      int least = requireNonNullElse(line.value(), usual);
      if (line.kind() == Clue.Line.Kind.WHISPER && (least == usual || least == DUTCH_WHISPER)) {
        styles.add(least == usual ? "german-whisper" : "dutch-whisper");
      }
    }
    return List.copyOf(styles);
  }

  private static Rules rulesOf(Puzzle puzzle, boolean judging) {
    if (puzzle.metadata().rules().isEmpty()) {
      return Rules.NONE;
    } else if (!judging) {
      return Rules.NOT_JUDGED;
    }
    return Unexplained.in(puzzle).isEmpty() ? Rules.UNDERSTOOD : Rules.UNEXPLAINED;
  }

  public boolean hasFog() {
    return styles.contains(FOG);
  }

  /** Its types and its styles. */
  public List<String> kinds() {
    return Stream.concat(types.stream(), styles.stream()).toList();
  }

  boolean couldBeTwinOf(Card other) {
    return identity.couldBeTwinOf(other.identity, !Collections.disjoint(formats, other.formats));
  }
}
