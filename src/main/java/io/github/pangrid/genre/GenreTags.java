package io.github.pangrid.genre;

import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Metadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The tags by which a Penpa+ link names its genre, that genre's options, and a variant. */
public final class GenreTags {
  private static final String VARIANT = "variant";

  /**
   * Penpa+'s tags for kinds of sudoku. With one of them, a genre's tag only names a sort of clue.
   */
  private static final Set<String> SUDOKUS =
      Set.of(
          "classic",
          "latin",
          "irregular",
          "alphabet",
          "arrow",
          "thermo",
          "tightfit",
          "evenodd",
          "consecutivepairs",
          "killer",
          "isodoku",
          "consecutive",
          "nonconsecutive",
          "sudokurve",
          "tile",
          "battleship",
          "deficit",
          "surplus",
          "outside");

  private GenreTags() {}

  public static List<String> of(Genre genre) {
    List<String> tags =
        new ArrayList<>(
            List.of(GenreTable.find(genre.name()).map(GenreRow::tag).orElse(genre.name())));
    tags.addAll(genre.options());
    if (genre.variant()) {
      tags.add(genre.variantId().isEmpty() ? VARIANT : VARIANT + ": " + genre.variantId());
    }
    return tags;
  }

  /**
   * Empty unless the tags name exactly one genre. A classic sudoku needs none unless it is a
   * variant.
   */
  public static Optional<Genre> named(Metadata metadata) {
    List<String> tags = metadata.tags();
    if (tags.isEmpty()) {
      return Optional.empty();
    }
    boolean sudoku =
        tags.stream().anyMatch(SUDOKUS::contains)
            || metadata.title().toLowerCase(Locale.ROOT).contains("sudoku")
            || metadata.rules().toLowerCase(Locale.ROOT).contains("sudoku");
    if (sudoku && tags.stream().noneMatch(GenreTags::isVariant)) {
      // Most links end here, and never load the table.
      return Optional.empty();
    }
    List<GenreRow> rows =
        GenreTable.rows().stream()
            .filter(row -> tags.contains(row.tag()) || tags.contains(row.id()))
            .toList();
    if (rows.size() != 1) {
      return Optional.empty();
    }
    Genre genre = refined(rows.get(0), tags);
    return (genre.name().equals(GenreTable.SUDOKU) ? genre.variant() : !sudoku)
        ? Optional.of(genre)
        : Optional.empty();
  }

  private static boolean isVariant(String tag) {
    return tag.equals(VARIANT) || tag.startsWith(VARIANT + ": ");
  }

  /** The genre with the options and the variant that the tags name. */
  public static Genre refined(GenreRow row, List<String> tags) {
    Optional<String> variant = tags.stream().filter(GenreTags::isVariant).findFirst();
    return new Genre(
        row.id(),
        row.options().stream().map(GenreRow.Option::id).filter(tags::contains).toList(),
        variant.isPresent(),
        variant.map(tag -> tag.substring(Math.min(tag.length(), VARIANT.length() + 2))).orElse(""));
  }

  /** Without the tags that a writer makes anew from the genre. */
  public static Metadata removed(Metadata metadata, Genre genre) {
    List<String> own = of(genre);
    return metadata.withTags(metadata.tags().stream().filter(tag -> !own.contains(tag)).toList());
  }
}
