package io.github.pangrid.web;

import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The puzzles in a pasted text.
 *
 * @param passedOver names each line that is neither an item nor blank
 */
record Paste(List<Item> items, List<Warning> passedOver) {
  private static final int MOST_PUZZLES = 1000;
  private static final Pattern COMMENT = Pattern.compile("\\s*+(#|//|<!--)");

  /** Text without a run as long as a digit string or a piece of a link. */
  private static final Pattern WORDS =
      Pattern.compile("(?!.*[\\w.+%/=]{16})[^{]*+", Pattern.DOTALL);

  static Paste of(String text, Intake intake) throws IOException {
    List<String> notes = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    intake
        .withNotes(note -> notes.add(note.replaceFirst("^the input (?=line )", "")))
        .eachInText(
            text,
            item -> {
              items.add(item);
              requireFew(items.size());
            });
    if (items.isEmpty()) {
      return whole(text);
    }
    List<String> lines = text.lines().toList();
    Map<String, Item> byPlace =
        items.stream()
            .collect(Collectors.toMap(Item::place, item -> item, (first, later) -> first));
    for (int index = 0; index < lines.size(); index++) {
      untold(lines, index, byPlace).ifPresent(notes::add);
    }

    // The lines round one link, and those of a text without any, are no failed puzzles.
    List<Item> puzzles = items.stream().filter(item -> !isWords(item)).toList();
    if (puzzles.size() > 1 || items.size() == 1) {
      return new Paste(items, warnings(notes));
    } else if (puzzles.isEmpty()) {
      return whole(text);
    }
    items.stream()
        .filter(Paste::isWords)
        .forEach(line -> notes.add(line.place() + " holds no link, and is passed over."));
    return new Paste(puzzles, warnings(notes));
  }

  private static Paste whole(String text) {
    return new Paste(List.of(Item.of("1", "the text", text)), List.of());
  }

  static void requireFew(int puzzles) {
    if (puzzles > MOST_PUZZLES) {
      throw new PangridException(
          "over the limit: the page takes at most 1,000 puzzles at a time, so split the list");
    }
  }

  private static boolean isWords(Item item) {
    return item.error().isEmpty()
        && WORDS.matcher(item.input()).matches()
        && Pasted.links(item.input()).isEmpty();
  }

  /** A list's reader says nothing of plain comments, or of the lines that it joins to a link. */
  private static Optional<String> untold(List<String> lines, int index, Map<String, Item> byPlace) {
    String line = lines.get(index);
    Item item = byPlace.get(placeOf(index));
    if (item == null) {
      boolean comment =
          COMMENT.matcher(line).lookingAt() && Pasted.puzzles(line).findAny().isEmpty();
      return comment
          ? Optional.of(placeOf(index) + " is a comment, and is passed over.")
          : Optional.empty();
    }
    int end = index + 1;
    while (!line.contains(item.input())
        && end < lines.size()
        && !byPlace.containsKey(placeOf(end))
        && isPieceOf(item, lines.get(end))) {
      end++;
    }
    return end == index + 1
        ? Optional.empty()
        : Optional.of("lines " + (index + 1) + " to " + end + " are taken for one link.");
  }

  private static boolean isPieceOf(Item item, String line) {
    return !line.isBlank() && item.input().contains("/") && item.input().contains(line.strip());
  }

  private static String placeOf(int index) {
    return "line " + (index + 1);
  }

  private static List<Warning> warnings(List<String> notes) {
    return notes.stream().map(note -> new Warning("input", note)).toList();
  }
}
