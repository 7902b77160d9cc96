package io.github.pangrid.bench;

import io.github.pangrid.Samples;
import io.github.pangrid.Solutions;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.rules.TileSearch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Times {@code check} on 9×9 boards with 20 tiles: some that can move, and some that cannot. */
public final class TileBenchmark {
  private static final int TILES = 20;
  private static final int BOARDS = 40;

  private TileBenchmark() {}

  public static void main(String[] arguments) {
    Map<Cell, String> digits = Solutions.ofPlainSudoku(Samples.sudoku(9).build(), 1).get(0);
    Map<String, List<Double>> seconds = new TreeMap<>();
    for (int seed = 0; seed < BOARDS; seed++) {
      Puzzle puzzle = board(new Random(seed), digits, seed % 2 == 0);
      long start = System.nanoTime();
      Review review = Review.of(puzzle, Solution.ofDigits(digits));
      seconds
          .computeIfAbsent(
              review.isValid() ? "solvable" : review.decided() ? "not solvable" : "undecided",
              unused -> new ArrayList<>())
          .add((System.nanoTime() - start) / 1e9);
    }
    seconds.forEach(
        (verdict, times) -> {
          Collections.sort(times);
          System.out.printf(
              Locale.ROOT,
              "%s: %d boards, median %.2f s, slowest %.2f s%n",
              verdict,
              times.size(),
              times.get(times.size() / 2),
              times.get(times.size() - 1));
        });
  }

  /** Each tile has a path on the empty board, so that only the other tiles can stop it. */
  private static Puzzle board(Random random, Map<Cell, String> digits, boolean walls) {
    List<Cell> cells = new ArrayList<>(digits.keySet());
    Collections.shuffle(cells, random);
    List<Clue> clues = new ArrayList<>();
    if (walls) {
      clues.add(new Shading(cells.subList(75, 81), List.of(Color.rgb(0x909090)), Shading.WALL));
    }
    List<Clue> board = List.copyOf(clues);
    for (Cell cell : cells.subList(0, 75)) {
      Tile tile = new Tile(cell, 1 + random.nextInt(9));
      Puzzle alone =
          Samples.sudoku(9, Stream.concat(board.stream(), Stream.of(tile)).toArray(Clue[]::new))
              .build();
      if (clues.size() < board.size() + TILES && !TileSearch.of(alone, digits).moves().isEmpty()) {
        clues.add(tile);
      }
    }
    return Samples.sudoku(9, clues.toArray(Clue[]::new)).build();
  }
}
