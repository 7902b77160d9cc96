package io.github.pangrid.batch;

import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a web page says of a puzzle that it links to.
 *
 * @param example whether the link is to the page's worked example
 */
public record PageFacts(Metadata metadata, boolean example) {
  public static final PageFacts NONE = new PageFacts(Metadata.NONE, false);

  /** The tag of a puzzle that is a page's worked example. */
  public static final String EXAMPLE = "example";

  /** What the tools put where a setter wrote nothing. */
  private static final Set<String> PLACEHOLDERS =
      Set.of(
          "",
          "untitled",
          "unknown",
          "anonymous",
          "untitled puzzle",
          "new puzzle",
          "new sudoku",
          "no rules provided");

  /** From a row's field {@link Item#PAGE}. */
  public static PageFacts of(JsonRow row) {
    Metadata metadata = Metadata.NONE.withTags(row.text("tags").lines().toList());
    for (Metadata.Field field : Metadata.Field.values()) {
      metadata = metadata.with(field, row.text(field.id()));
    }
    return new PageFacts(metadata, row.text(EXAMPLE).equals("true"));
  }

  JsonRow row() {
    JsonRow row = new JsonRow();
    metadata.texts().forEach((field, text) -> row.put(field.id(), text));
    return row.put("tags", String.join("\n", metadata.tags())).put(EXAMPLE, example);
  }

  public static boolean isPlaceholder(String text) {
    return PLACEHOLDERS.contains(text.toLowerCase(Locale.ROOT));
  }

  /** An example's says that it is one. */
  public String title() {
    return metadata.title() + (example && !metadata.title().isEmpty() ? " (example)" : "");
  }

  public String url() {
    return metadata.get(Metadata.Field.URL);
  }

  /** Reads a link of this page. The page's rules explain the drawing of one that has none. */
  public Puzzle read(String link, ReadOptions options, Consumer<Warning> warnings) {
    List<Warning> noted = new ArrayList<>();
    Puzzle puzzle = Pangrid.read(link, options, noted::add);
    if (isPlaceholder(puzzle.metadata().rules()) && !isPlaceholder(metadata.rules())) {
      return filledInto(Pangrid.read(link, options.withRules(metadata.rules()), warnings));
    }
    noted.forEach(warnings);
    return filledInto(puzzle);
  }

  /** The puzzle with all that its link lacks filled in. */
  private Puzzle filledInto(Puzzle puzzle) {
    if (equals(NONE)) {
      return puzzle;
    }

    Metadata known =
        example
            ? metadata.with(Metadata.Field.TITLE, title()).with(Metadata.Field.SOLUTION_CODE, "")
            : metadata;
    Metadata filled = puzzle.metadata();
    for (Map.Entry<Metadata.Field, String> text : known.texts().entrySet()) {
      if (isPlaceholder(filled.get(text.getKey()))) {
        filled = filled.with(text.getKey(), text.getValue());
      }
    }
    List<String> tags =
        Stream.of(filled.tags(), known.tags(), example ? List.of(EXAMPLE) : List.<String>of())
            .flatMap(List::stream)
            .distinct()
            .toList();
    List<Source> sources =
        puzzle.sources().stream()
            .map(old -> new Source(old.format(), old.link(), old.resolved(), url(), old.added()))
            .toList();
    return puzzle.toBuilder().metadata(filled.withTags(tags)).sources(sources).build();
  }
}
