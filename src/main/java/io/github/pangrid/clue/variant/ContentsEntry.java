package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Count;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Variant.Contents;
import io.github.pangrid.model.Variant.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules on which digits a group holds. */
final class ContentsEntry extends FormedEntry<Contents> {
  static ContentsEntry of(Contents.Kind kind) {
    return switch (kind) {
      case NO_REPEATS -> new ContentsEntry(kind, "group without repeats", 0x8a8a8a);
      case COUNTING_CIRCLES -> new ContentsEntry(kind, "counting circles", 0x555555);
      case MAGIC_SQUARE -> new ContentsEntry(kind, "magic square", 0x9b59b6);
      case LOOK_AND_SAY -> new ContentsEntry(kind, "look-and-say cage", 0x000000);
      case OUTSIDE_DIGITS -> new ContentsEntry(kind, "outside digits", 0x333333);
      case ANTI_QUADRUPLE -> new ContentsEntry(kind, "anti-quadruple", 0xff6666);
    };
  }

  private final Contents.Kind kind;

  private ContentsEntry(Contents.Kind kind, String name, int rgb) {
    super(name, rgb, kind == Contents.Kind.MAGIC_SQUARE ? Reads.VALUES : Reads.DIGITS);
    this.kind = kind;
  }

  /** The digit is there one of these numbers of times. */
  private static Scan counted(List<Cell> cells, int digit, List<Integer> times) {
    int tooMany = Collections.max(times) + 1;
    Scan.Step step =
        (memory, place, found) -> {
          int count = Math.min(tooMany, memory[0] + (found == digit ? 1 : 0));
          memory[0] = place < cells.size() - 1 ? count : times.contains(count) ? 1 : 0;
        };
    return new Scan(cells, 1, step, 1);
  }

  private static Stream<Scan> said(List<Cell> cells, List<Integer> pairs) {
    return IntStream.range(0, pairs.size() / 2)
        .mapToObj(i -> counted(cells, pairs.get(2 * i + 1), List.of(pairs.get(2 * i))));
  }

  private static Stream<Sum> magic(List<Cell> cells) {
    Cell first = cells.get(0);
    Cell last = cells.get(cells.size() - 1);
    List<List<Cell>> lines = new ArrayList<>(new Clue.Latin(first, last).groups());
    lines.add(new Clue.Diagonal(first, last).cells());
    lines.add(
        new Clue.Diagonal(new Cell(first.row(), last.col()), new Cell(last.row(), first.col()))
            .cells());
    return lines.stream().skip(1).map(line -> Sum.same(lines.get(0), line));
  }

  @Override
  String label(Contents contents) {
    String gap = contents.digits().stream().anyMatch(digit -> digit > 9) ? " " : "";
    return contents.digits().stream().map(Object::toString).collect(Collectors.joining(gap));
  }

  @Override
  public Contents read(Fields fields) {
    return new Contents(kind, readForm(fields), fields.cells("cells"), fields.integers("digits"));
  }

  @Override
  public void write(Contents contents, Fields.Sink fields) {
    fields
        .put("form", contents.form())
        .put("cells", contents.cells())
        .put("digits", contents.digits());
  }

  @Override
  public List<Demand> rule(Contents contents, Surroundings around) {
    List<Cell> cells = contents.cells().stream().distinct().toList();
    List<Integer> digits = contents.digits();
    Stream<? extends Constraint> constraints =
        switch (kind) {
          case NO_REPEATS -> Stream.of(new Constraint.Distinct(cells));
          case COUNTING_CIRCLES -> Stream.of(new Constraint.Census(cells));
          case MAGIC_SQUARE -> magic(cells);
          case LOOK_AND_SAY -> said(cells, digits);
          case OUTSIDE_DIGITS ->
              digits.stream()
                  .map(
                      digit ->
                          new Count(cells, digit.toString(), Collections.frequency(digits, digit)));
          case ANTI_QUADRUPLE ->
              cells.stream().map(cell -> Table.of(cell, digit -> !digits.contains(digit)));
        };
    String fault =
        switch (kind) {
          case NO_REPEATS -> "repeat";
          case COUNTING_CIRCLES -> "include one that is not there as often as it says";
          case MAGIC_SQUARE -> "do not have one sum in all rows, columns and diagonals";
          case LOOK_AND_SAY -> "are not as the label says";
          case OUTSIDE_DIGITS -> "lack one that the clue shows";
          case ANTI_QUADRUPLE -> "include one that the clue bars";
        };
    return Demand.onNumbers(cells, constraints.toList(), fault);
  }

  @Override
  public List<Fact> facts(Contents contents, Surroundings around) {
    return List.of(
        new Fact(
            contents.type(),
            List.copyOf(new TreeSet<>(contents.cells())),
            contents.digits().isEmpty() ? "" : "of " + contents.digits()));
  }

  @Override
  public String sentence(Contents contents, Naming naming) {
    String place = place(contents.form(), naming);
    int box = naming.around().grid().regions().indexOf(contents.cells()) + 1;
    return switch (kind) {
      case NO_REPEATS -> "Digits " + place + " do not repeat.";
      case COUNTING_CIRCLES ->
          contents.form() == Form.LINE || contents.form() == Form.CAGE
              ? "A digit "
                  + place
                  + " says how often it appears on that "
                  + contents.form().id()
                  + "."
              : "A digit "
                  + place
                  + " says how many such "
                  + (contents.form() == Form.CIRCLES ? "circles" : "cells")
                  + " hold that digit.";
      case MAGIC_SQUARE ->
          "The digits "
              + (box > 0 ? "in box " + box : place)
              + " form a magic square, meaning that its rows, columns and two diagonals have one"
              + " sum.";
      case LOOK_AND_SAY ->
          "The label "
              + place
              + " is a look-and-say clue, meaning that 23 stands for exactly two 3s.";
      case OUTSIDE_DIGITS ->
          "Digits outside the grid appear in the first "
              + contents.cells().size()
              + " cells from there.";
      case ANTI_QUADRUPLE ->
          "The digits in "
              + naming.stroked("circle")
              + " do not appear in the four cells around it.";
    };
  }
}
