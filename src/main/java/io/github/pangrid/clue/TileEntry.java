package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Mark;
import java.util.List;
import java.util.Optional;

/** A tile that moves. */
final class TileEntry extends Entry<Tile> {
  TileEntry() {
    super(new Traits("tile", AreaMarks.CAGE, Finder.RULESET));
  }

  @Override
  public Tile read(Fields fields) {
    return new Tile(fields.squareCell("cell"), fields.integer("steps"));
  }

  @Override
  public void write(Tile tile, Fields.Sink fields) {
    fields.put("cell", tile.cell()).put("steps", tile.steps());
  }

  @Override
  public List<Mark> draw(Tile tile, Look look, Surroundings around) {
    return new AreaMarks(around.grid()).cage(tile.cells(), asCage(tile).orElseThrow(), look);
  }

  @Override
  public Optional<String> asCage(Tile tile) {
    return Optional.of(Integer.toString(tile.steps()));
  }

  /** Tiles hinder each other, so one search judges them all. */
  @Override
  public List<Demand> rule(Tile tile, Surroundings around) {
    return List.of();
  }

  @Override
  public List<Fact> facts(Tile tile, Surroundings around) {
    return Fact.of(tile, "of " + tile.steps() + " steps");
  }

  @Override
  public String sentence(Tile tile, Naming naming) {
    return "Each tile moves once, exactly as many orthogonal steps as its number says, and stops on"
        + " a cell that holds that digit.";
  }
}
