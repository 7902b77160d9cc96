package io.github.pangrid.genre;

import io.github.pangrid.model.Heading;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link PencilClue} says, wherever it stands. */
public record Sign(
    PencilClue.Kind kind, String name, @Nullable Heading direction, List<String> values) {
  private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,8}");

  public Sign {
    values = List.copyOf(values);
  }

  public static Sign of(PencilClue clue) {
    return new Sign(clue.kind(), clue.name(), clue.direction(), clue.values());
  }

  /** Empty for a value that is no plain whole number. */
  public static OptionalInt number(String value) {
    return NUMBER.matcher(value).matches()
        ? OptionalInt.of(Integer.parseInt(value))
        : OptionalInt.empty();
  }

  public Sign with(List<String> others) {
    return new Sign(kind, name, direction, others);
  }

  public Sign with(String value) {
    return with(List.of(value));
  }

  public Sign facing(@Nullable Heading other) {
    return new Sign(kind, name, other, values);
  }

  /** Empty if it has none there. */
  public String value(int index) {
    return index < values.size() ? values.get(index) : "";
  }

  public boolean isSortOf(Sign other) {
    return kind == other.kind && name.equals(other.name);
  }

  public PencilClue at(Collection<Place> places) {
    return new PencilClue(kind, List.copyOf(places), name, direction, values);
  }

  /** All but its kind, for people. */
  public String detail() {
    return Stream.of(name, String.join("/", values), direction == null ? "" : direction.id())
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
