package io.github.pangrid.format.json;

import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a clue, as the catalogue reads them. */
record ClueFields(Field json, Grid grid) implements Fields {
  @Override
  public boolean has(String key) {
    return json.get(key).isPresent();
  }

  @Override
  public Cell cell(String key) {
    return json.get(key).cell(grid);
  }

  @Override
  public Cell squareCell(String key) {
    return onSquareBoard(json.get(key));
  }

  @Override
  public Cell place(String key) {
    return json.get(key).squareCell(grid);
  }

  @Override
  public List<Cell> cells(String key) {
    return json.get(key).cells(grid);
  }

  @Override
  public List<Cell> squareCells(String key) {
    return json.get(key).list(this::onSquareBoard);
  }

  @Override
  public List<Cell> twoCells(String key) {
    return json.get(key).exactly(2, "two cells", cell -> cell.cell(grid));
  }

  @Override
  public List<List<Cell>> lines(String key) {
    return json.get(key).list(line -> line.cells(grid));
  }

  @Override
  public List<Place> places(String key) {
    return json.get(key).list(this::place);
  }

  private Place place(Field id) {
    Place place =
        Place.parse(id.text())
            .orElseThrow(
                () ->
                    id.error(
                        "expected a cell such as \"r1c2\", or an edge or a vertex such as"
                            + " \"r1c2|r2c2\""));
    if (place.cells().stream().noneMatch(grid::reaches)) {
      throw id.error(place + " is not on this " + grid.describe() + " board");
    }
    return place;
  }

  @Override
  public String text(String key) {
    return json.get(key).text();
  }

  @Override
  public int integer(String key) {
    return json.get(key).integer();
  }

  @Override
  public @Nullable Integer integerOrNull(String key) {
    return json.get(key).orNull(Field::integer);
  }

  @Override
  public List<Integer> integers(String key) {
    return json.get(key).list(Field::integer);
  }

  @Override
  public List<List<Integer>> integerLists(String key) {
    return json.get(key).list(each -> each.list(Field::integer));
  }

  @Override
  public String textOrEmpty(String key) {
    return json.get(key).textOrEmpty();
  }

  @Override
  public List<String> texts(String key) {
    return json.get(key).list(Field::text);
  }

  @Override
  public boolean flag(String key) {
    return json.get(key).flag(false);
  }

  @Override
  public List<Color> colors(String several, String one) {
    return has(several) ? json.get(several).list(Field::color) : List.of(json.get(one).color());
  }

  @Override
  public <E extends Named> E choice(String key, E[] choices) {
    return json.get(key).choice(choices);
  }

  @Override
  public String rest() {
    return json.rest();
  }

  private Cell onSquareBoard(Field cell) {
    cell.squareCell(grid);
    return cell.cell(grid);
  }
}
