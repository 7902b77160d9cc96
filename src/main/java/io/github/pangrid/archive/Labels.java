package io.github.pangrid.archive;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change to what an archive files a puzzle under. A text that is null stays as it is. */
public record Labels(
    @Nullable String title,
    @Nullable String author,
    List<String> addedTags,
    List<String> removedTags) {
  /** The second puzzle, with the title, the author and the tags of the first. */
  static Puzzle copied(Puzzle from, Puzzle onto) {
    Metadata own = from.metadata();
    return labelled(onto, own.title(), own.author(), own.tags());
  }

  Puzzle appliedTo(Puzzle puzzle) {
    Metadata old = puzzle.metadata();
    List<String> tags = new ArrayList<>(old.tags());
    tags.removeIf(tag -> isAmong(tag, removedTags));
    for (String tag : addedTags) {
      if (!tag.isBlank() && !isAmong(tag, tags)) {
        tags.add(tag.strip());
      }
    }
    return labelled(
        puzzle,
        requireNonNullElse(title, old.title()),
        requireNonNullElse(author, old.author()),
        tags);
  }

  /** Case, accents and the space round a tag do not count. */
  public static boolean isAmong(String tag, List<String> tags) {
    String wanted = Spelling.folded(tag.strip());
    return tags.stream().anyMatch(other -> Spelling.folded(other.strip()).equals(wanted));
  }

  private static Puzzle labelled(Puzzle puzzle, String title, String author, List<String> tags) {
    Metadata metadata =
        puzzle.metadata().with(Metadata.Field.TITLE, title).with(Metadata.Field.AUTHOR, author);
    return puzzle.toBuilder().metadata(metadata.withTags(tags)).build();
  }
}
