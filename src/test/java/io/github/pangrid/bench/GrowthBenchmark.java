package io.github.pangrid.bench;

import static io.github.pangrid.bench.Launcher.print;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.explain.WrittenRules;
import io.github.pangrid.model.Puzzle;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times each part on an input of the usual size or more, and on ten times that, in a warm JVM. */
public final class GrowthBenchmark {
  private static final int ROUNDS = 7;
  private static final String RULE =
      "Adjacent digits on a green line differ by at least 5, unless they sleep. ";

  private GrowthBenchmark() {}

  public static void main(String[] arguments) {
    for (Format format : Format.values()) {
      if (format.isWritable()
          && !List.of(Format.PNG, Format.DIGITS, Format.ISS, Format.PUZZLINK).contains(format)) {
        onBoards("writing " + format, format, puzzle -> () -> Pangrid.write(puzzle, format));
      }
      if (format == Format.JSON || (format.isLink() && format != Format.PUZZLINK)) {
        onBoards(
            "reading " + format, format, puzzle -> reading(Pangrid.write(puzzle, format).text()));
      }
    }
    onBoards(
        "verifying",
        Format.SUDOKUPAD,
        puzzle ->
            () ->
                Pangrid.write(
                    puzzle, Format.SUDOKUPAD, WriteOptions.DEFAULTS.withVerification(true)));
    onBoards(
        "writing the rules",
        Format.JSON,
        puzzle -> () -> WrittenRules.addedTo(puzzle, warning -> {}));
    compare("reading puzzlink", 10, tens -> reading(nurikabe(tens)));
    compare(
        "writing puzzlink",
        10,
        tens -> {
          Puzzle puzzle = Pangrid.read(nurikabe(tens));
          return () -> Pangrid.write(puzzle, Format.PUZZLINK);
        });
    compare(
        "understanding rules",
        8,
        count -> {
          String link = Boards.link(2);
          ReadOptions rules =
              ReadOptions.DEFAULTS.withRules(
                  IntStream.range(0, count)
                      .mapToObj(i -> RULE.replace("5", "" + i))
                      .collect(Collectors.joining()));
          return () -> Unexplained.in(Pangrid.read(link, rules, warning -> {}));
        });
    compare(
        "a book",
        30,
        count -> {
          List<Puzzle> puzzles =
              IntStream.range(0, count).mapToObj(seed -> Boards.of(9, seed)).toList();
          return () -> Booklet.DEFAULTS.withContents(true).withPerPage(2).print(puzzles);
        });
    compare(
        "an introduction",
        50,
        count ->
            () ->
                Booklet.DEFAULTS
                    .withIntro(("- " + RULE + "\n").repeat(count))
                    .print(List.of(Boards.of(3, 1))));
  }

  private static Runnable reading(String text) {
    return () -> Pangrid.read(text);
  }

  /** Twenty cells wide, with a number in every other cell. */
  private static String nurikabe(int rows) {
    return "https://puzz.link/p?nurikabe/20/" + rows + "/" + "2g".repeat(10 * rows);
  }

  /** f-puzzles holds no board over 16 × 16, and Sudoku Maker none over 30 × 30. */
  private static void onBoards(String name, Format format, Function<Puzzle, Runnable> job) {
    List<Integer> sides =
        format == Format.FPUZZLES
            ? List.of(6, 15)
            : format == Format.SUDOKUMAKER ? List.of(9, 30) : List.of(30, 96);
    report(
        name,
        job.apply(Boards.of(sides.get(0), 1)),
        job.apply(Boards.of(sides.get(1), 1)),
        Math.pow(sides.get(1) / (double) sides.get(0), 2));
  }

  private static void compare(String name, int usual, IntFunction<Runnable> job) {
    report(name, job.apply(usual), job.apply(10 * usual), 10);
  }

  /** The ratio is scaled to exactly ten times the size. */
  private static void report(String name, Runnable small, Runnable large, double growth) {
    double quick = Double.MAX_VALUE;
    double slow = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      slow = Math.min(slow, millis(large));
      quick = Math.min(quick, millis(small));
    }
    print("%-22s %7.1f ms %8.1f ms %5.1f times", name, quick, slow, 10 * slow / quick / growth);
  }

  /** Of this thread's time, which other processes do not lengthen. */
  private static double millis(Runnable job) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    job.run();
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
  }
}
