package io.github.pangrid.clue.pencil;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.Sign;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import java.util.List;
import java.util.OptionalInt;

/** The clues of pencil puzzles. How one looks is for the puzzle's genre to say. */
public final class PencilEntry extends Entry<PencilClue> {
  private final PencilClue.Kind kind;

  public PencilEntry(PencilClue.Kind kind) {
    super(new Traits(kind.id().replace('-', ' '), Look.BASE, Finder.NONE));
    this.kind = kind;
  }

  @Override
  public PencilClue read(Fields fields) {
    return new PencilClue(
        kind,
        fields.has("cell") ? List.of(Place.of(fields.squareCell("cell"))) : fields.places("places"),
        fields.textOrEmpty("name"),
        fields.has("direction") ? fields.choice("direction", Heading.values()) : null,
        fields.has("value") ? List.of(fields.text("value")) : fields.texts("values"));
  }

  @Override
  public void write(PencilClue clue, Fields.Sink fields) {
    Place first = clue.places().get(0);
    boolean inOneCell = clue.places().size() == 1 && first.isCell();
    fields.put("name", clue.name());
    fields.put(inOneCell ? "cell" : "places", inOneCell ? first : clue.places());
    fields.put("direction", clue.direction());
    List<Object> values = clue.values().stream().map(PencilEntry::plain).toList();
    boolean single =
        values.size() == 1 && !values.contains("") && kind != PencilClue.Kind.NUMBER_LIST;
    fields.put(single ? "value" : "values", single ? values.get(0) : values);
  }

  private static Object plain(String value) {
    OptionalInt number = Sign.number(value);
    return number.isPresent() ? number.getAsInt() : value;
  }

  @Override
  public List<Mark> draw(PencilClue clue, Look look, Surroundings around) {
    return GenreTable.sortOf(Sign.of(clue), GenreTable.stated(around.puzzle()).orElse(null))
        .draw(clue);
  }

  /** The genre's own entry says once that none of them is checked. */
  @Override
  public List<Demand> rule(PencilClue clue, Surroundings around) {
    return GenreTable.stated(around.puzzle()).isPresent()
        ? List.of()
        : Demand.unknown(clue.cells());
  }

  @Override
  public List<Fact> facts(PencilClue clue, Surroundings around) {
    String detail = Sign.of(clue).detail();
    return clue.places().stream()
        .map(place -> new Fact(clue.type(), place.cells(), detail))
        .toList();
  }
}
