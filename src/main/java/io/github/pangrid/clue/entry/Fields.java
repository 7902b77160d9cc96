package io.github.pangrid.clue.entry;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one clue in a puzzle file. Each method refuses a value of another sort. */
public interface Fields {
  /** Takes cells, texts, numbers, colours, constants and lists, and leaves out what is empty. */
  interface Sink {
    Sink put(String key, @Nullable Object value);

    /** Takes the text of a JSON object. */
    void putRest(String fields);
  }

  Grid grid();

  boolean has(String key);

  Cell cell(String key);

  /** A cell of a square board. */
  Cell squareCell(String key);

  /** A row and a column, on or off a square board. */
  Cell place(String key);

  List<Cell> cells(String key);

  List<Cell> squareCells(String key);

  List<Cell> twoCells(String key);

  List<List<Cell>> lines(String key);

  /** Cells, edges and vertices of a square board. */
  List<Place> places(String key);

  int integer(String key);

  @Nullable Integer integerOrNull(String key);

  List<Integer> integers(String key);

  List<List<Integer>> integerLists(String key);

  String text(String key);

  String textOrEmpty(String key);

  List<String> texts(String key);

  boolean flag(String key);

  /** The list under {@code several}, or else the single colour under {@code one}. */
  List<Color> colors(String several, String one);

  <E extends Named> E choice(String key, E[] choices);

  /** Those not yet asked for, as the text of a JSON object. */
  String rest();
}
