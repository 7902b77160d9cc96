package io.github.pangrid.clue.entry;

import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Mark;
import java.util.List;

/** The entry of a rule that has no drawing. */
public abstract class UndrawnEntry<C extends Clue> extends Entry<C> {
  protected UndrawnEntry(String name, Finder finder) {
    super(new Traits(name, Look.BASE, finder));
  }

  @Override
  public final boolean hasDrawing() {
    return false;
  }

  @Override
  public final List<Mark> draw(C clue, Look look, Surroundings around) {
    return List.of();
  }
}
