package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.variant.Comparisons;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant;
import io.github.pangrid.model.Variant.LetterValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Letters that stand for numbers, in cells and as the labels of cages and outside clues. */
final class LetterValuesEntry extends Entry<LetterValues> {
  LetterValuesEntry() {
    super(new Traits("letters for numbers", Look.ON_TOP.with(Style.FONT_SIZE, 0.3), Finder.STATED));
  }

  /** Whether the puzzle gives such a label a value. */
  static boolean explains(String label, Surroundings around) {
    return LetterValues.isLetter(label) && !around.family(LetterValues.class).isEmpty();
  }

  @Override
  public LetterValues read(Fields fields) {
    return new LetterValues(
        fields.has("cells") ? fields.cells("cells") : List.of(),
        fields.texts("letters"),
        fields.flag("distinct"));
  }

  @Override
  public void write(LetterValues clue, Fields.Sink fields) {
    fields
        .put("cells", clue.cells())
        .put("letters", clue.letters())
        .put("distinct", clue.distinct());
  }

  @Override
  public List<Mark> draw(LetterValues clue, Look look, Surroundings around) {
    List<Point> centers = around.grid().centers(clue.cells());
    return IntStream.range(0, centers.size())
        .mapToObj(
            i -> look.onLineLayer(look.text(clue.letters().get(i), centers.get(i).plus(0.3, -0.3))))
        .toList();
  }

  @Override
  public List<Demand> rule(LetterValues clue, Surroundings around) {
    Map<String, List<Constraint.Total>> byLetter = new TreeMap<>();
    BiConsumer<String, Constraint.Total> add =
        (label, total) -> byLetter.computeIfAbsent(label, unused -> new ArrayList<>()).add(total);
    for (int i = 0; i < clue.cells().size(); i++) {
      add.accept(clue.letters().get(i), Sum.of(clue.cells().subList(i, i + 1), 0));
    }
    around
        .family(Clue.Cage.class)
        .forEach(cage -> add.accept(cage.label(), Sum.of(cage.cells(), 0)));
    for (Clue.Outside outside : around.family(Clue.Outside.class)) {
      new OutsideEntry(outside.kind())
          .totalSeenBy(outside, around)
          .ifPresent(total -> add.accept(outside.label(), total));
    }
    byLetter.keySet().removeIf(label -> !LetterValues.isLetter(label));
    List<Demand> demands = new ArrayList<>();
    byLetter
        .values()
        .forEach(totals -> demands.addAll(Comparisons.of(totals, Variant.Sums.Kind.EQUAL_SUMS)));
    if (clue.distinct()) {
      demands.addAll(
          Comparisons.of(
              byLetter.values().stream().map(totals -> totals.get(0)).toList(),
              Variant.Sums.Kind.DISTINCT_SUMS));
    }
    return demands;
  }

  @Override
  public List<Fact> facts(LetterValues clue, Surroundings around) {
    return Stream.concat(
            Stream.of(new Fact(clue.type(), List.of(), clue.distinct() ? "that all differ" : "")),
            IntStream.range(0, clue.cells().size())
                .mapToObj(
                    i ->
                        new Fact(clue.type(), List.of(clue.cells().get(i)), clue.letters().get(i))))
        .toList();
  }

  @Override
  public String sentence(LetterValues clue, Naming naming) {
    return clue.distinct()
        ? "Each letter stands for a different number."
        : "The same letter always stands for the same number.";
  }
}
