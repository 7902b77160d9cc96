package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Clue.Unknown;
import java.util.List;

/** A type from a later release, which passes through a puzzle file unchanged. */
final class UnknownEntry extends UndrawnEntry<Unknown> {
  private final String type;

  UnknownEntry(String type) {
    super(type, Finder.NONE);
    this.type = type;
  }

  @Override
  public Unknown read(Fields fields) {
    return new Unknown(type, fields.rest());
  }

  @Override
  public void write(Unknown clue, Fields.Sink fields) {
    fields.putRest(clue.fields());
  }

  @Override
  public List<Demand> rule(Unknown clue, Surroundings around) {
    return Demand.unknown(List.of());
  }

  @Override
  public List<Fact> facts(Unknown clue, Surroundings around) {
    return Fact.of(clue, clue.fields());
  }
}
