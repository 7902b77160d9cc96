package io.github.pangrid.format.json;

import io.github.pangrid.codec.CssColor;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Point;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A value in a puzzle file. It knows its place, so that every error can name it. */
final class Field {
  private final JsonNode node;
  private final String place;
  private final Set<String> keysRead = new LinkedHashSet<>();

  Field(JsonNode node, String place) {
    this.node = node;
    this.place = place;
  }

  PangridException error(String cause) {
    return new PangridException(place.isEmpty() ? cause : place + ": " + cause);
  }

  /** An error that shows how the field is written. */
  PangridException wrongForm(String cause) {
    return error(cause + Forms.adviceFor(place));
  }

  PangridException expected(String what) {
    String found = Json.write(node);
    String start = found.length() > 40 ? found.substring(0, 40) + "…" : found;
    return wrongForm(
        isPresent() ? "expected " + what + ", found " + start : "is missing; expected " + what);
  }

  boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  boolean isText() {
    return node.isString();
  }

  /** Whether {@link #text} takes it. */
  boolean isTextOrNumber() {
    return node.isString() || node.isNumber();
  }

  /** Reads an object, and refuses a field that {@code reader} did not ask for: it may be a typo. */
  <T> T object(Function<Field, T> reader) {
    if (!node.isObject()) {
      throw expected("an object");
    }
    T value = checked(reader);
    for (String key : node.propertyNames()) {
      if (!keysRead.contains(key)) {
        throw child(key)
            .error("is not a known field; expected one of " + String.join(", ", keysRead));
      }
    }
    return value;
  }

  /** Gives the model's own refusals this field's place. */
  <T> T checked(Function<Field, T> reader) {
    try {
      return reader.apply(this);
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  Field get(String key) {
    keysRead.add(key);
    return child(key);
  }

  private Field child(String key) {
    return new Field(node.path(key), place.isEmpty() ? key : place + "." + key);
  }

  /** The fields not yet asked for, as JSON text. */
  String rest() {
    if (!node.isObject()) {
      throw expected("an object");
    }
    ObjectNode rest = Json.object();
    node.properties().stream()
        .filter(member -> keysRead.add(member.getKey()))
        .forEach(member -> rest.set(member.getKey(), member.getValue()));
    return Json.write(rest);
  }

  <T> T or(T fallback, Function<Field, T> reader) {
    return isPresent() ? reader.apply(this) : fallback;
  }

  <T> @Nullable T orNull(Function<Field, T> reader) {
    return isPresent() ? reader.apply(this) : null;
  }

  /** A list that is left out is empty. */
  <T> List<T> list(Function<Field, T> reader) {
    if (isPresent() && !node.isArray()) {
      throw expected("a list");
    }
    List<T> items = new ArrayList<>();
    for (int i = 0; i < node.size(); i++) {
      items.add(new Field(node.path(i), place + "[" + i + "]").checked(reader));
    }
    return items;
  }

  <T> List<T> objects(Function<Field, T> reader) {
    return list(item -> item.object(reader));
  }

  <T> @Nullable T objectOrNull(Function<Field, T> reader) {
    return isPresent() ? object(reader) : null;
  }

  <T> List<T> exactly(int count, String what, Function<Field, T> reader) {
    if (!node.isArray() || node.size() != count) {
      throw expected(what);
    }
    return list(reader);
  }

  /** An object whose keys are data. Each key is read as a text in its value's place. */
  <K, V> Map<K, V> map(Function<Field, K> keyReader, Function<Field, V> valueReader) {
    if (isPresent() && !node.isObject()) {
      throw expected("an object");
    }
    Map<K, V> entries = new LinkedHashMap<>();
    for (String key : node.propertyNames()) {
      Field value = child(key);
      K read = keyReader.apply(new Field(JsonNodeFactory.instance.stringNode(key), value.place));
      if (entries.put(read, value.checked(valueReader)) != null) {
        throw value.error(read + " comes twice");
      }
    }
    return entries;
  }

  /** People leave the quotes off a digit, so a number counts as its text. */
  String text() {
    if (!isTextOrNumber()) {
      throw expected("a text");
    }
    return Lenient.text(node);
  }

  String textOrEmpty() {
    return or("", Field::text);
  }

  double number() {
    if (!node.isNumber() && Decimals.integer(Lenient.text(node)) == null) {
      throw expected("a number");
    }
    return Lenient.number(node, 0);
  }

  double number(double fallback) {
    return or(fallback, Field::number);
  }

  int integer() {
    Integer value = node.isArray() ? null : Decimals.integer(Lenient.text(node));
    if (value == null) {
      throw expected("a whole number");
    }
    return value;
  }

  boolean flag(boolean fallback) {
    if (isPresent() && !node.isBoolean()) {
      throw expected("true or false");
    }
    return isPresent() ? node.booleanValue() : fallback;
  }

  <E extends Named> E choice(E[] choices) {
    Stream<String> ids = Arrays.stream(choices).map(Named::id);
    return Named.find(choices, Lenient.text(node))
        .orElseThrow(() -> expected("one of " + ids.collect(Collectors.joining(", "))));
  }

  <E extends Named> E choice(E[] choices, E fallback) {
    return isPresent() ? choice(choices) : fallback;
  }

  Color color() {
    return CssColor.parse(Lenient.text(node))
        .orElseThrow(() -> expected("a colour such as \"#60d060\""));
  }

  Point point() {
    List<Double> xy = exactly(2, "a point [x, y]", Field::number);
    return checked(unused -> new Point(xy.get(0), xy.get(1)));
  }

  /** A cell that may lie anywhere. */
  private Cell anyCell() {
    return Cell.parse(Lenient.text(node)).orElseThrow(() -> expected("a cell such as \"r1c2\""));
  }

  Cell cell(Grid grid) {
    Cell cell = anyCell();
    if (!grid.reaches(cell)) {
      throw error(cell + " is not on this " + grid.describe() + " board");
    }
    return cell;
  }

  /** A cell on or off a square board. */
  Cell squareCell(Grid grid) {
    Cell cell = anyCell();
    if (cell.isNumbered() || !grid.isSquare()) {
      throw error("this needs a row and a column of a square board");
    }
    return cell;
  }

  List<Cell> cells(Grid grid) {
    return list(item -> item.cell(grid));
  }
}
