package io.github.pangrid.clue.pencil;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Mark;
import java.util.ArrayList;
import java.util.List;

/** A genre's rules. They are no drawing, though a genre may rule its board in a way of its own. */
public final class GenreEntry extends Entry<Genre> {
  public GenreEntry() {
    super(new Traits("genre", Look.BASE, Finder.NONE));
  }

  @Override
  public Genre read(Fields fields) {
    String name = fields.text("name");
    return new Genre(
        GenreTable.find(name).map(GenreRow::id).orElse(name),
        fields.texts("options"),
        fields.flag("variant"),
        fields.textOrEmpty("variantId"));
  }

  @Override
  public void write(Genre genre, Fields.Sink fields) {
    fields.put("name", genre.name()).put("options", genre.options());
    fields.put("variant", genre.variant()).put("variantId", genre.variantId());
  }

  @Override
  public boolean hasDrawing() {
    return false;
  }

  @Override
  public List<Mark> draw(Genre genre, Look look, Surroundings around) {
    return GenreTable.find(genre.name()).map(row -> row.furniture(around.grid())).orElse(List.of());
  }

  @Override
  public List<Demand> rule(Genre genre, Surroundings around) {
    String title = (genre.variant() ? "this variant of " : "") + GenreTable.title(genre);
    return Demand.open(List.of(), "The rules of " + title + " are not checked.");
  }

  /** Sudoku's usual rules have entries of their own. */
  @Override
  public String sentence(Genre genre, Naming naming) {
    return genre.name().equals(GenreTable.SUDOKU)
        ? GenreText.departures(genre)
        : GenreText.rules(genre);
  }

  @Override
  public List<Fact> facts(Genre genre, Surroundings around) {
    List<String> words = new ArrayList<>(List.of(genre.name()));
    words.addAll(genre.options());
    if (genre.variant()) {
      words.add(("variant " + genre.variantId()).strip());
    }
    return Fact.of(genre, String.join(", ", words));
  }
}
