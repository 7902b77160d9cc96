package io.github.pangrid.batch;

import io.github.pangrid.format.JsonRow;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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

  static PageFacts of(JsonRow row) {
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

  public String url() {
    return metadata.get(Metadata.Field.URL);
  }

  /** The puzzle with all that its link lacks filled in. */
  public Puzzle filledInto(Puzzle puzzle) {
    if (equals(NONE)) {
      return puzzle;
    }
    Metadata known =
        example
            ? metadata
                .with(
                    Metadata.Field.TITLE,
                    metadata.title().isEmpty() ? "" : metadata.title() + " (example)")
                .with(Metadata.Field.SOLUTION_CODE, "")
            : metadata;
    Metadata filled = puzzle.metadata();
    for (Map.Entry<Metadata.Field, String> text : known.texts().entrySet()) {
      filled =
          isPlaceholder(filled.get(text.getKey()))
              ? filled.with(text.getKey(), text.getValue())
              : filled;
    }
    List<String> tags =
        Stream.of(filled.tags(), known.tags(), example ? List.of(EXAMPLE) : List.<String>of())
            .flatMap(List::stream)
            .distinct()
            .toList();
    List<Source> sources =
        puzzle.sources().stream()
            .map(
                source ->
                    new Source(
                        source.format(), source.link(), source.resolved(), url(), source.added()))
            .toList();
    return puzzle.toBuilder().metadata(filled.withTags(tags)).sources(sources).build();
  }
}
