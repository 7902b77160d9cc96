package io.github.pangrid.model;

import static io.github.pangrid.model.Requirements.require;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A clue of a pencil puzzle, whose meaning the puzzle's {@link Genre} gives. Its number is no
 * given.
 *
 * @param places it stands in each of them
 * @param name tells a genre's clues of one kind apart, such as {@code white} and {@code black}; may
 *     be empty
 * @param values numbers or letters, where {@link #HIDDEN} is one that the setter keeps back
 */
public record PencilClue(
    Kind kind, List<Place> places, String name, @Nullable Heading direction, List<String> values)
    implements Clue.Pencil {
  public static final String HIDDEN = "?";

  public PencilClue {
    places = Sorted.list(places);
    values = List.copyOf(values);
    require(!places.isEmpty(), "it needs at least one place");
    require(values.size() >= kind.fewestValues, "it needs a value");
    require(
        values.size() <= kind.mostValues,
        kind.mostValues == 0 ? "it takes no value" : "it has too many values");
    require(kind != Kind.POINTER || direction != null, "a pointer needs a direction");
    require(
        !name.isEmpty() || !List.of(Kind.CIRCLE, Kind.TOKEN, Kind.TERRAIN).contains(kind),
        "it needs a name");
    require(
        kind != Kind.BORDER || places.stream().allMatch(Place::isEdge),
        "a border lies on edges, such as r1c1|r1c2");
  }

  public enum Kind implements Named {
    NUMBER(1, 1),
    LETTER(1, 1),
    /** A number for the whole room in which it stands. */
    ROOM_NUMBER(1, 1),
    /** A number that may have a direction. */
    ARROW_NUMBER(1, 1),
    /** Several values in one place, as in tapa, kakuro and compass. One that is absent is empty. */
    NUMBER_LIST(0, 4),
    /** An arrow without a number. */
    POINTER(0, 0),
    CIRCLE(0, 0),
    /** A thing on the board, such as a tree or the start. */
    TOKEN(0, 0),
    /** What a cell is made of, such as ice. */
    TERRAIN(0, 0),
    BORDER(0, 0),
    /** Lines from a cell's middle to its sides, as one box-drawing character. */
    TRACK(1, 1),
    /** A small figure of lines, as rows of box-drawing characters. */
    CURVE(1, Integer.MAX_VALUE);

    private final int fewestValues;
    private final int mostValues;

    Kind(int fewestValues, int mostValues) {
      this.fewestValues = fewestValues;
      this.mostValues = mostValues;
    }
  }

  @Override
  public String type() {
    return kind.id();
  }

  /** The cells that its places touch. Those beyond the frame are among them. */
  @Override
  public List<Cell> cells() {
    return places.stream().flatMap(place -> place.cells().stream()).distinct().sorted().toList();
  }
}
