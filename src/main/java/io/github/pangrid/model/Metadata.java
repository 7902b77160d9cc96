package io.github.pangrid.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The plain texts that go with a puzzle. One that is not there is empty. */
public record Metadata(Map<Field, String> texts, List<String> tags) {
  public static final Metadata NONE = new Metadata(Map.of(), List.of());

  /** Texts lose the space round them, and their lines end in LF. */
  public Metadata {
    Map<Field, String> kept = new EnumMap<>(Field.class);
    texts.forEach(
        (field, text) -> {
          if (!text.isBlank()) {
            kept.put(field, text.strip().replace("\r\n", "\n").replace('\r', '\n'));
          }
        });
    texts = Collections.unmodifiableMap(kept);
    tags = List.copyOf(tags);
  }

  public enum Field implements Named {
    TITLE,
    AUTHOR,
    /** Of publication, as {@code 2021-07-28}. */
    DATE,
    /** Where the puzzle is published. */
    URL,
    RIGHTS,
    RULES,
    /** Shown to a solver whose answer is right. */
    SUCCESS_MESSAGE,
    /** What to submit as proof of the answer, such as {@code row 4, tiles}. */
    SOLUTION_CODE
  }

  public String get(Field field) {
    return texts.getOrDefault(field, "");
  }

  public String title() {
    return get(Field.TITLE);
  }

  public String author() {
    return get(Field.AUTHOR);
  }

  public String rules() {
    return get(Field.RULES);
  }

  public Metadata with(Field field, String text) {
    Map<Field, String> changed = new HashMap<>(texts);
    changed.put(field, text);
    return new Metadata(changed, tags);
  }

  public Metadata withTags(List<String> other) {
    return new Metadata(texts, other);
  }
}
