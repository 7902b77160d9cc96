package io.github.pangrid.format.sudokumaker;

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
import io.github.pangrid.model.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The ways in which a constraint lays out its clues, each with its reading and its spelling. */
@SuppressWarnings("ImmutableEnumChecker") // The functions keep no state.
enum Form {
  /** It only tells the app's solver to heed the cells. */
  GIVENS(reader -> {}),
  REGIONS(ConstraintReader::regions),
  ROWS_AND_COLUMNS(ConstraintReader::rowsAndColumns, Latin.class, Speller::rowsAndColumns),
  RULE(ConstraintReader::rule, Global.class, Speller::rule),
  GLOBAL_GROUPS(ConstraintReader::globalGroups, Variant.Mix.class, Speller::mixedBlocks),
  DIAGONAL(ConstraintReader::diagonal, Diagonal.class, Speller::diagonal),
  MARKERS(ConstraintReader::markers, Marker.class, Speller::marker, "cells"),
  AREA(ConstraintReader::area, Area.class, Speller::area),
  /** Clues of the row's first kind. Its second is the rule that all of them are given. */
  PAIRS(
      ConstraintReader::pairs,
      Spelling.of(Pair.class, Speller::pair)
          .or(Global.class, Speller::allGiven)
          .or(Variant.Neighbours.class, Speller::forbidden),
      "clues",
      "negative"),
  QUADRUPLES(ConstraintReader::quadruples, Quadruple.class, Speller::quadruple, "clues"),
  KILLER_CAGES(
      ConstraintReader::killerCages,
      Spelling.of(Cage.class, Speller::killerCage).or(Latin.class, Speller::block),
      "cages"),
  LOOK_AND_SAY_CAGES(
      ConstraintReader::lookAndSayCages, Variant.Contents.class, Speller::lookAndSayCage, "cages"),
  PLAIN_CAGES(ConstraintReader::plainCages, Cage.class, Speller::plainCage, "cages"),
  CLONES(ConstraintReader::clones, Clone.class, Speller::copy),
  LINES(ConstraintReader::lines, Line.class, Speller::line, "lines"),
  THERMOMETERS(ConstraintReader::thermometers, Line.class, Speller::thermometer, "thermometers"),
  WHISPERS(ConstraintReader::whispers, Line.class, Speller::whisper, "lines"),
  REGION_SUMS(ConstraintReader::regionSums, Line.class, Speller::regionSum, "lines"),
  /** Groups of digits tell which of the row's kinds it is. */
  GROUPED_LINES(
      ConstraintReader::groupedLines,
      Spelling.of(Line.class, Speller::groupedLine).or(Variant.Mix.class, Speller::mixedLine),
      "lines"),
  ARROWS(ConstraintReader::arrows, Arrow.class, Speller::arrow, "bulbsWithArrows"),
  OUTSIDE(ConstraintReader::outside, Outside.class, Speller::outside, "clues"),
  CODE(ConstraintReader::code),
  COSMETIC_LINES(ConstraintReader::cosmeticLines),
  COSMETIC_SYMBOLS(ConstraintReader::cosmeticSymbols),
  FOG_LIGHTS(reader -> reader.draft().fog.readLights(reader.constraint())),
  FOG_TRIGGERS(reader -> reader.draft().fog.readTriggers(reader.constraint()));

  final Consumer<ConstraintReader> reading;

  final Spelling<Clue> spelling;

  /** The fields that grow as more clues join a constraint. Without any, each clue has its own. */
  final List<String> lists;

  Form(Consumer<ConstraintReader> reading) {
    this(reading, (speller, clue) -> Optional.empty());
  }

  <C extends Clue> Form(
      Consumer<ConstraintReader> reading, Class<C> family, Spelling<C> spelling, String... lists) {
    this(reading, Spelling.of(family, spelling), lists);
  }

  Form(Consumer<ConstraintReader> reading, Spelling<Clue> spelling, String... lists) {
    this.reading = reading;
    this.spelling = spelling;
    this.lists = List.of(lists);
  }
}
