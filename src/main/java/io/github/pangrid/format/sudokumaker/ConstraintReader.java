package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.format.FogLabels;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.format.sudokumaker.drawing.Primitives;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Reads one constraint into the draft, in the way that its form names.
 *
 * @param zeroIsEmpty as in the format's first version
 */
record ConstraintReader(
    ConstraintType type, JsonNode constraint, Style style, boolean zeroIsEmpty, Draft draft) {
  static void read(JsonNode constraint, boolean zeroIsEmpty, Draft draft) {
    draft.begin(constraint);
    try {
      ConstraintType type =
          ConstraintType.of(constraint)
              .orElseThrow(() -> new IllegalArgumentException("its type is unknown"));
      Style style = type.design.read(constraint.path("style"));
      type.form.reading.accept(new ConstraintReader(type, constraint, style, zeroIsEmpty, draft));
    } catch (IllegalArgumentException e) {
      draft.leaveOut(String.valueOf(e.getMessage()));
    }
    Limit.ELEMENTS.check(draft.size());
  }

  private void add(Clue clue) {
    draft.add(clue, style, type.design);
  }

  private void each(String key, Consumer<JsonNode> reader) {
    draft.each(constraint.path(key), reader);
  }

  private boolean isSet(String flag) {
    return Lenient.isTruthy(constraint.path(flag));
  }

  private boolean isNamed(String name) {
    return Lenient.text(constraint.path("name")).equals(name);
  }

  private List<Cell> cells(JsonNode ids) {
    return draft.ids.cells(ids);
  }

  void rule() {
    add(type.kind(Global.class));
  }

  void globalGroups() {
    groups()
        .ifPresentOrElse(
            groups -> add(new Variant.Mix(List.of(), groups)),
            () -> draft.keepIfHeeded(constraint, List.of()));
  }

  /** Empty if there are none, or one has no digit or shares one. */
  private Optional<List<List<Integer>>> groups() {
    List<List<Integer>> groups =
        Lenient.items(constraint.path("groups")).stream()
            .map(mask -> DigitRange.numbers(Lenient.integer(mask, 0)))
            .toList();
    List<Integer> all = groups.stream().flatMap(List::stream).toList();
    return Optional.of(groups)
        .filter(
            unused ->
                !groups.isEmpty()
                    && !groups.contains(List.of())
                    && Set.copyOf(all).size() == all.size());
  }

  /** Even code that the solver passes over may change the app's export. */
  void code() {
    if (KeptConstraint.isRowsAndColumns(constraint)) {
      add(Groups.wholeBoard(draft.grid));
    } else {
      draft.keep(constraint, List.of());
    }
  }

  /** A board has one set of regions. Those of any other are outlined, and are extra regions. */
  void regions() {
    if (!constraint.path("regions").isArray()) {
      throw new IllegalArgumentException("it does not say which cells its regions have");
    }
    Grid divided = draft.ids.divided(constraint.path("regions"));
    if (divided.regions().equals(draft.grid.regions())) {
      if (!divided.regions().isEmpty() && !draft.isDrawingOnly()) {
        rule();
      }
      return;
    }
    for (Figure outlines : BoardLines.regions(divided)) {
      Primitives.of(outlines).forEach(line -> draft.draw(new Mark(line, Layer.CAGES)));
    }
    Style unfilled = Style.NONE.with(Style.FILL, Color.CLEAR);
    for (List<Cell> region : divided.regions()) {
      draft.add(new Area(Area.Kind.EXTRA_REGION, region), unfilled, Design.EXTRA_REGION);
    }
  }

  void diagonal() {
    boolean rises = type == ConstraintType.RISING_DIAGONAL;
    Cell last = draft.grid.lastWithMargin();
    add(new Diagonal(new Cell(1, rises ? last.col() : 1), rises ? new Cell(last.row(), 1) : last));
  }

  void markers() {
    cells(constraint.path("cells"))
        .forEach(cell -> add(new Marker(type.kind(Marker.Kind.class), cell)));
  }

  void area() {
    if (!constraint.path("cells").isEmpty()) {
      add(new Area(type.kind(Area.Kind.class), cells(constraint.path("cells"))));
    }
  }

  void pairs() {
    Pair.Kind kind = type.kind(Pair.Kind.class);
    List<Integer> plain = Speller.plainValues(kind);
    int unwritten = plain.size() == 1 ? plain.get(0) : 0;
    each(
        "clues",
        clue -> {
          List<Cell> cells = draft.ids.besideEdge(clue.path("edge"));
          int value = Lenient.integer(clue.path("value"), unwritten);
          add(new Pair(kind, cells.get(0), cells.get(1), value == unwritten ? null : value));
        });
    Set<Integer> negative = numbers("negative");
    if (isNamed(Speller.BAN) && constraint.path("clues").isEmpty() && !negative.isEmpty()) {
      Variant.Neighbours ban = Speller.ban(kind, negative);
      add(new Variant.Neighbours(ban.reach(), ban.condition(), List.of()));
      return;
    }
    if (negative.containsAll(plain)) {
      rule();
      negative.removeAll(plain);
    }
    if (!negative.isEmpty()) {
      add(Speller.ban(kind, negative));
    }
  }

  private Set<Integer> numbers(String key) {
    return Lenient.items(constraint.path(key)).stream()
        .map(number -> Lenient.integer(number, 0))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  void quadruples() {
    each(
        "clues",
        clue ->
            add(
                new Quadruple(
                    draft.ids.roundCorner(clue.path("corner")),
                    Lenient.texts(clue.path("digits")))));
  }

  void lines() {
    addLines("lines", type.kind(Line.Kind.class), null);
  }

  void thermometers() {
    addLines(
        "thermometers", isSet("slow") ? Line.Kind.SLOW_THERMOMETER : Line.Kind.THERMOMETER, null);
  }

  void regionSums() {
    addLines(
        "lines", isSet("singleRegionTotals") ? Line.Kind.REGION_TOTAL : Line.Kind.REGION_SUM, null);
  }

  void whispers() {
    int least = Lenient.integer(constraint.path("minDifference"), 5);
    addLines(
        "lines",
        Line.Kind.WHISPER,
        least == LineEntry.usualWhisper(draft.digits.count()) ? null : least);
  }

  void groupedLines() {
    Set<Integer> groups = numbers("groups");
    type.kinds(Line.Kind.class).stream()
        .filter(kind -> !isNamed(Speller.MIXED_LINE))
        .filter(kind -> !groups.isEmpty() && groups.equals(Set.copyOf(draft.digits.groups(kind))))
        .findFirst()
        .ifPresentOrElse(kind -> addLines("lines", kind, null), this::mixedLines);
  }

  private void mixedLines() {
    groups()
        .ifPresentOrElse(
            groups -> each("lines", line -> add(new Variant.Mix(atLeastOne(line), groups))),
            this::keepLines);
  }

  /** Without cells, it would be the rule on blocks. */
  private List<Cell> atLeastOne(JsonNode line) {
    if (cells(line).isEmpty()) {
      throw new IllegalArgumentException("it needs at least one cell");
    }
    return cells(line);
  }

  private void addLines(String key, Line.Kind kind, @Nullable Integer value) {
    each(key, line -> add(new Line(kind, cells(line), value)));
  }

  private void keepLines() {
    keep("lines", line -> new Line(Line.Kind.PALINDROME, cells(line), null));
  }

  /** For a rule that has no kind, and whose parts look like clues that have one. */
  private void keep(String key, Function<JsonNode, Clue> lookalike) {
    List<Mark> drawing = new ArrayList<>();
    each(key, part -> drawing.addAll(draft.depict(lookalike.apply(part), style)));
    if (!constraint.path(key).isEmpty()) {
      draft.keepIfHeeded(constraint, drawing);
    }
  }

  void killerCages() {
    List<Cage> cages = new ArrayList<>();
    eachCage(
        cage -> {
          String label = cage.label().equals("0") ? "" : cage.label();
          Integer sum = Decimals.integer(label);
          if (draft.isDrawingOnly()) {
            draft.show(
                new Cage(cage.cells(), null, label, /* unique= */ false), style, type.design);
          } else {
            cages.add(new Cage(cage.cells(), sum, sum == null ? label : "", /* unique= */ true));
          }
        });
    asBlock(cages)
        .ifPresentOrElse(
            block -> draft.add(block, Style.NONE, Design.NONE), () -> cages.forEach(this::add));
  }

  /**
   * Hidden cages are how the app is told of rows and columns that span only a part of the board.
   */
  private Optional<Latin> asBlock(List<Cage> cages) {
    if (cages.size() < 2
        || !cages.stream()
            .allMatch(cage -> cage.text().isEmpty() && draft.depict(cage, style).isEmpty())) {
      return Optional.empty();
    }
    Set<List<Cell>> groups = cages.stream().map(Cage::cells).collect(Collectors.toSet());
    List<Cell> all = groups.stream().flatMap(List::stream).sorted().toList();
    Cell first = all.get(0);
    Cell last = all.get(all.size() - 1);
    return first.col() > last.col()
        ? Optional.empty()
        : Optional.of(new Latin(first, last))
            .filter(block -> groups.equals(Set.copyOf(block.groups())));
  }

  void plainCages() {
    eachCage(cage -> draft.show(cage, style, type.design));
  }

  void lookAndSayCages() {
    if (Lenient.items(constraint.path("cages")).stream()
        .allMatch(cage -> Lenient.text(cage.path("value")).matches("(\\d\\d){1,20}"))) {
      each(
          "cages",
          cage ->
              add(
                  new Variant.Contents(
                      Variant.Contents.Kind.LOOK_AND_SAY,
                      Variant.Form.CAGE,
                      cells(cage.path("cells")),
                      Lenient.text(cage.path("value"))
                          .chars()
                          .map(digit -> digit - '0')
                          .boxed()
                          .toList())));
    } else {
      keep("cages", this::labelled);
    }
  }

  /** Without those that only light fog. */
  private void eachCage(Consumer<Cage> reader) {
    each(
        "cages",
        cage -> {
          String value = Lenient.text(cage.path("value"));
          if (FogLabels.isLabel(value)) {
            draft.fog.light(cells(cage.path("cells")));
            draft.fog.light(PlayerFields.cells(value, draft.grid));
          } else {
            reader.accept(labelled(cage));
          }
        });
  }

  private Cage labelled(JsonNode cage) {
    return new Cage(
        cells(cage.path("cells")),
        null,
        FogLabels.unescape(Lenient.text(cage.path("value"))),
        /* unique= */ false);
  }

  /** A group's cells all hold one digit. The pairs of one constraint make one clone. */
  void clones() {
    List<Cell> original = new ArrayList<>();
    List<Cell> copy = new ArrayList<>();
    each(
        "groups",
        group -> {
          List<Cell> cells = cells(group);
          if (cells.size() == 1) {
            throw new IllegalArgumentException(
                "the clone in " + cells.get(0) + " has no second cell");
          } else if (cells.size() == 2) {
            original.add(cells.get(0));
            copy.add(cells.get(1));
          } else {
            cells.stream()
                .skip(1)
                .forEach(other -> add(new Clone(cells.subList(0, 1), List.of(other))));
          }
        });
    if (!original.isEmpty()) {
      add(new Clone(original, copy));
    }
  }

  void arrows() {
    each(
        "bulbsWithArrows",
        arrow ->
            add(
                new Arrow(
                    cells(arrow.path("bulbCells")),
                    Lenient.items(arrow.path("arrows")).stream()
                        .map(this::cells)
                        .filter(line -> line.size() > 1)
                        .toList())));
  }

  void outside() {
    each("clues", clue -> outsideClue(type.kind(Outside.Kind.class), clue));
  }

  private void outsideClue(Outside.Kind kind, JsonNode clue) {
    Integer value = clue.hasNonNull("value") ? Lenient.integer(clue.path("value"), 0) : null;
    boolean erased = zeroIsEmpty && !Lenient.isTruthy(clue.path("value"));
    if ((value == null && kind != Outside.Kind.LITTLE_KILLER)
        || (erased && kind != Outside.Kind.SANDWICH)) {
      return;
    }
    Cell cell = draft.ids.outer(clue.path("outerCell"));
    Heading way =
        draft
            .ids
            .inward(cell, Lenient.integer(clue.path("diagonal"), 0))
            .orElseThrow(
                () -> new IllegalArgumentException("its clue at " + cell + " looks at no cell"));
    add(new Outside(kind, cell, way, value, ""));
  }

  void cosmeticLines() {
    each("lines", points -> draft.draw(CosmeticReader.line(points, constraint.path("style"))));
  }

  void cosmeticSymbols() {
    each("symbols", symbol -> draft.draw(CosmeticReader.symbol(symbol, constraint.path("params"))));
  }

  void rowsAndColumns() {
    if (constraint.path("areas").isEmpty()) {
      add(Groups.wholeBoard(draft.grid));
    }
    each("areas", this::block);
  }

  private void block(JsonNode area) {
    ToIntFunction<String> number = key -> Lenient.integer(area.path(key), 0);
    Cell from = new Cell(number.applyAsInt("y") + 1, number.applyAsInt("x") + 1);
    Cell to = from.plus(number.applyAsInt("height") - 1, number.applyAsInt("width") - 1);
    if (!draft.grid.reachesAll(List.of(from, to))) {
      throw new IllegalArgumentException("its block is not on the board");
    }
    add(new Latin(from, to));
  }
}
