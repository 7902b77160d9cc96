package io.github.pangrid.format.iss;

import io.github.pangrid.model.Cell;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The text of a link: a run of {@code .Name~argument~argument}. */
final class Script {
  private static final String KEY_LETTERS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  private static final int KEY_BITS = 6;

  private final Board board;
  private final Set<String> statements = new LinkedHashSet<>();
  private final Set<List<Object>> taken = new HashSet<>();

  Script(Board board) {
    this.board = board;
  }

  Board board() {
    return board;
  }

  /** Takes cells, numbers, texts, and lists of those. Always true, which a word can hand on. */
  boolean say(String name, Object... arguments) {
    statements.add("." + name + spelled(List.of(arguments)));
    return true;
  }

  private static String spelled(Object argument) {
    if (argument instanceof List<?> list) {
      return list.stream().map(Script::spelled).collect(Collectors.joining());
    }
    return "~" + (argument instanceof Cell cell ? id(cell) : argument);
  }

  static String id(Cell cell) {
    return "R" + place(cell.row()) + "C" + place(cell.col());
  }

  /** Rows and columns from 10 on are letters. */
  static String place(int number) {
    return Integer.toString(number, Character.MAX_RADIX);
  }

  /** False if the place has such a clue already, which ISS would replace in silence. */
  boolean claim(Object... place) {
    return taken.add(List.of(place));
  }

  boolean allow(Cell cell, List<Integer> values) {
    // ISS has no way to write an empty list of candidates, and no digit is negative.
    return values.isEmpty()
        ? say("Sum", -1, cell)
        : say(
            "", id(cell) + values.stream().map(value -> "_" + value).collect(Collectors.joining()));
  }

  boolean allow(Cell cell, Predicate<Integer> allows) {
    return allow(cell, board.values().stream().filter(allows).toList());
  }

  /** A relation between each cell of a run and the next. ISS shows {@code label} beside it. */
  boolean relate(String label, BiPredicate<Integer, Integer> allows, List<List<Cell>> runs) {
    return runs.isEmpty() || say("Pair", key(allows), "_" + label, joined(runs, ""));
  }

  /** A symmetric relation between any two of the cells. */
  boolean relateAll(String label, BiPredicate<Integer, Integer> allows, List<Cell> cells) {
    return say("PairX", key(allows), "_" + label, cells);
  }

  /** One of the cases must hold. Each writes its words to the script that it is given. */
  <T> boolean anyOf(List<T> cases, BiConsumer<Script, T> words) {
    StringBuilder text = new StringBuilder("Or");
    for (T each : cases) {
      Script branch = new Script(board);
      words.accept(branch, each);
      text.append(branch.statements.size() == 1 ? branch.text() : ".And" + branch.text() + ".End");
    }
    return cases.isEmpty() ? allow(new Cell(1, 1), List.of()) : say(text + ".End");
  }

  /** The groups, with the separator between each two. */
  static List<Object> joined(List<List<Cell>> groups, String separator) {
    return groups.stream()
        .flatMap(group -> Stream.of(separator, group))
        .skip(1)
        .map(Object.class::cast)
        .toList();
  }

  /**
   * The relation's truth table, six bits a letter, the lowest first and without zeros at the end.
   */
  private String key(BiPredicate<Integer, Integer> allows) {
    List<Integer> range = board.range();
    int size = range.size();
    int[] letters = new int[(size * size + KEY_BITS - 1) / KEY_BITS];
    for (int bit = 0; bit < size * size; bit++) {
      if (allows.test(range.get(bit / size), range.get(bit % size))) {
        letters[bit / KEY_BITS] |= 1 << (bit % KEY_BITS);
      }
    }
    String key =
        IntStream.of(letters)
            .mapToObj(letter -> KEY_LETTERS.substring(letter, letter + 1))
            .collect(Collectors.joining());
    return key.replaceFirst("(?<=.)A+$", "");
  }

  String text() {
    return String.join("", statements);
  }
}
