package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Clue;
import java.util.List;

/** A constraint that is a program for one tool. */
final class CustomEntry extends UndrawnEntry<Clue.Custom> {
  CustomEntry() {
    super("custom constraint", Finder.NONE);
  }

  @Override
  public String name(Clue.Custom clue) {
    return clue.name().isBlank() ? traits().name() : clue.name();
  }

  @Override
  public Clue.Custom read(Fields fields) {
    return new Clue.Custom(
        fields.text("tool"), fields.textOrEmpty("name"), fields.text("definition"));
  }

  @Override
  public void write(Clue.Custom clue, Fields.Sink fields) {
    fields.put("tool", clue.tool()).put("name", clue.name()).put("definition", clue.definition());
  }

  @Override
  public List<Demand> rule(Clue.Custom clue, Surroundings around) {
    return Demand.open(
        List.of(), "\"" + clue.name() + "\" is a program, which pangrid never runs.");
  }

  /** A fingerprint stands for the program, which is too long to show. */
  @Override
  public List<Fact> facts(Clue.Custom clue, Surroundings around) {
    return Fact.of(clue, "\"%s\" (%08x)".formatted(clue.name(), clue.definition().hashCode()));
  }
}
