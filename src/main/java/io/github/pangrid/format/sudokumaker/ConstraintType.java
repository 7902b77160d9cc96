package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Sudoku Maker's constraints: the number of each, its reading, its style and its kinds of clue. */
@SuppressWarnings("ImmutableEnumChecker") // The functions keep no state.
enum ConstraintType {
  /** It only tells the app's solver to heed the cells. */
  GIVENS(0, reader -> {}),
  REGIONS(1, ConstraintReader::regions, Global.DISTINCT_REGIONS),
  FALLING_DIAGONAL(10, ConstraintReader::diagonal, StyleReader::diagonal),
  RISING_DIAGONAL(11, ConstraintReader::diagonal, StyleReader::diagonal),
  ANTI_KING(12, ConstraintReader::rule, Global.ANTI_KING),
  ANTI_KNIGHT(13, ConstraintReader::rule, Global.ANTI_KNIGHT),
  DISJOINT_GROUPS(14, ConstraintReader::rule, Global.DISJOINT_GROUPS),
  NON_CONSECUTIVE(15, ConstraintReader::rule, Global.NON_CONSECUTIVE),
  GLOBAL_ENTROPY(16, reader -> reader.leaveToRules("pangrid has no kind for global entropy")),
  EVEN(100, ConstraintReader::markers, StyleReader::parity, Marker.Kind.EVEN),
  ODD(101, ConstraintReader::markers, StyleReader::parity, Marker.Kind.ODD),
  MAXIMUM(102, ConstraintReader::markers, StyleReader::shade, Marker.Kind.MAXIMUM),
  MINIMUM(103, ConstraintReader::markers, StyleReader::shade, Marker.Kind.MINIMUM),
  DIFFERENCE(200, reader -> reader.pairs(1, Global.NON_CONSECUTIVE, "1"), Pair.Kind.DIFFERENCE),
  RATIO(201, reader -> reader.pairs(2, Global.NEGATIVE_RATIO, "2"), Pair.Kind.RATIO),
  XV(202, reader -> reader.pairs(0, Global.NEGATIVE_XV, "5", "10"), Pair.Kind.XV),
  /** With the flag {@code slow}, a slow one. */
  THERMOMETER(300, ConstraintReader::thermometers, StyleReader::thermometer, Line.Kind.THERMOMETER),
  KILLER_CAGE(301, each("cages", ConstraintReader::cage), StyleReader::cage),
  CLONE(302, each("groups", ConstraintReader::clones), StyleReader::shade),
  QUADRUPLE(303, each("clues", ConstraintReader::quadruple)),
  LOOK_AND_SAY_CAGE(304, each("cages", ConstraintReader::cage), StyleReader::cage),
  EXTRA_REGION(305, ConstraintReader::area, StyleReader::extraRegion, Area.Kind.EXTRA_REGION),
  RENBAN(400, ConstraintReader::lines, style -> style.line("#f067f0"), Line.Kind.RENBAN),
  WHISPER(401, ConstraintReader::whispers, style -> style.line("#67f067"), Line.Kind.WHISPER),
  PALINDROME(402, ConstraintReader::lines, style -> style.line("#bbbbbb"), Line.Kind.PALINDROME),
  BETWEEN(403, ConstraintReader::lines, style -> style.withCircles(0.1), Line.Kind.BETWEEN),
  REGION_SUM(
      404, ConstraintReader::regionSums, style -> style.line("#2ecbff"), Line.Kind.REGION_SUM),
  SEQUENCE(405, ConstraintReader::lines, style -> style.line("#cccccc"), Line.Kind.SEQUENCE),
  /** A parity, modular or entropic line, as its groups of digits tell. */
  GROUPED_LINE(406, ConstraintReader::groupedLines, style -> style.line("#ffccaa")),
  LOCKOUT(407, ConstraintReader::lines, StyleReader::lockout, Line.Kind.LOCKOUT),
  ARROW(408, each("bulbsWithArrows", ConstraintReader::arrow), StyleReader::arrow),
  DOUBLE_ARROW(
      409, ConstraintReader::lines, style -> style.withCircles(0.05), Line.Kind.DOUBLE_ARROW),
  LITTLE_KILLER(500, ConstraintReader::outside, StyleReader::outside, Outside.Kind.LITTLE_KILLER),
  SANDWICH(501, ConstraintReader::outside, StyleReader::outside, Outside.Kind.SANDWICH),
  X_SUM(502, ConstraintReader::outside, StyleReader::outside, Outside.Kind.X_SUM),
  SKYSCRAPER(503, ConstraintReader::outside, StyleReader::outside, Outside.Kind.SKYSCRAPER),
  NUMBERED_ROOM(504, ConstraintReader::outside, StyleReader::outside, Outside.Kind.NUMBERED_ROOM),
  ROW_INDEXER(600, ConstraintReader::area, style -> style.tint("#0080f955"), Area.Kind.ROW_INDEXER),
  COLUMN_INDEXER(
      601, ConstraintReader::area, style -> style.tint("#f9000055"), Area.Kind.COLUMN_INDEXER),
  CUSTOM(1000, reader -> reader.leaveToRules("it is program code, which pangrid never runs")),
  COSMETIC_LINE(2000, each("lines", ConstraintReader::cosmeticLine)),
  COSMETIC_CAGE(2001, each("cages", ConstraintReader::cage), StyleReader::cage),
  COSMETIC_SYMBOL(2002, each("symbols", ConstraintReader::cosmeticSymbol)),
  ROWS_AND_COLUMNS(2003, ConstraintReader::rowsAndColumns),
  FOG_LIGHTS(4000, reader -> reader.draft().fog.readLights(reader.constraint())),
  FOG_TRIGGERS(4001, reader -> reader.draft().fog.readTriggers(reader.constraint()));

  final int number;
  final Consumer<ConstraintReader> reading;
  final Function<StyleReader, Style> style;

  /** Holds the row's kind, if its reading serves a family of kinds. */
  final List<Named> kinds;

  ConstraintType(int number, Consumer<ConstraintReader> reading, Named... kinds) {
    this(number, reading, style -> Style.NONE, kinds);
  }

  ConstraintType(
      int number,
      Consumer<ConstraintReader> reading,
      Function<StyleReader, Style> style,
      Named... kinds) {
    this.number = number;
    this.reading = reading;
    this.style = style;
    this.kinds = List.of(kinds);
  }

  private static Consumer<ConstraintReader> each(
      String key, BiConsumer<ConstraintReader, JsonNode> reading) {
    return reader -> reader.each(key, item -> reading.accept(reader, item));
  }

  static Optional<ConstraintType> numbered(int number) {
    return Stream.of(values()).filter(type -> type.number == number).findFirst();
  }

  <K extends Named> K kind(Class<K> family) {
    return family.cast(kinds.get(0));
  }
}
