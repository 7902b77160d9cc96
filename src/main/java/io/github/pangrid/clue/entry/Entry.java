package io.github.pangrid.clue.entry;

import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Measures;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Optional;

/** All that pangrid knows of one kind of clue. The kinds of one family share a subclass. */
public abstract class Entry<C extends Clue> {
  private final Traits traits;

  protected Entry(Traits traits) {
    this.traits = traits;
  }

  public final Traits traits() {
    return traits;
  }

  public abstract C read(Fields fields);

  public abstract void write(C clue, Fields.Sink fields);

  public abstract List<Mark> draw(C clue, Look look, Surroundings around);

  public abstract List<Demand> rule(C clue, Surroundings around);

  /** What it says, in pieces that are equal however a tool grouped, ordered or spelled them. */
  public abstract List<Fact> facts(C clue, Surroundings around);

  /**
   * What a solver must be told of it, in words that recognition reads back; empty if its meaning is
   * not known.
   */
  public String sentence(C clue, Naming naming) {
    return "";
  }

  /** For people. */
  public String name(C clue) {
    return traits.name();
  }

  /** The cells that each of its lines runs through, from middle to middle. */
  public List<List<Cell>> courses(C clue) {
    return List.of();
  }

  /** Whether it shows on the board. */
  public boolean hasDrawing() {
    return true;
  }

  /** Its label if it is drawn as a cage, for which every tool has an element. */
  public Optional<String> asCage(C clue) {
    return Optional.empty();
  }

  /** The look in which it would come closest to these marks. */
  public Style measure(C clue, List<Mark> marks) {
    return Measures.of(marks, (path, style) -> style);
  }
}
