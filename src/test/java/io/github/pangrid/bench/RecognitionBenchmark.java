package io.github.pangrid.bench;

import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.recognise.Recognition;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;

/** Times the recognition of 1,000 lines and as many circles, and of ten times that. */
public final class RecognitionBenchmark {
  private static final int FEW = 1000;
  private static final int ROUNDS = 7;

  /** What is drawn, in SudokuPad's terms. */
  private record Scene(String name, String list, String line, String circle) {}

  private static final List<Scene> SCENES =
      List.of(
          new Scene(
              "thermometers", "lines", "`color`:`#ccc`,`thickness`:12", "`backgroundColor`:`#ccc`"),
          new Scene(
              "between lines",
              "lines",
              "`color`:`#aaa`,`thickness`:3",
              "`backgroundColor`:`#fff`,`borderColor`:`#aaa`"),
          new Scene(
              "arrows",
              "arrows",
              "`color`:`#aaa`,`thickness`:3,`headLength`:0.3",
              "`backgroundColor`:`#fff`,`borderColor`:`#aaa`"),
          new Scene(
              "whispers", "lines", "`color`:`#6c6`,`thickness`:12", "`backgroundColor`:`#f90`"),
          new Scene(
              "renbans", "lines", "`color`:`#c6f`,`thickness`:12", "`backgroundColor`:`#f90`"));

  private static final String RULES =
      "Normal sudoku rules apply. Digits increase along thermometers. Digits on an arrow sum to its"
          + " circle. Grey lines are between lines. Green lines are German whispers. Purple lines"
          + " are renbans.";

  private RecognitionBenchmark() {}

  public static void main(String[] arguments) {
    for (Scene scene : SCENES) {
      report(scene.name() + ", spread out", drawn(scene, FEW, 63), drawn(scene, 10 * FEW, 199));
      for (int side : List.of(25, 9)) {
        report(
            scene.name() + ", piled on " + side + "×" + side,
            drawn(scene, FEW, side),
            drawn(scene, 10 * FEW, side));
      }
    }
  }

  private static void report(String name, Puzzle few, Puzzle many) {
    double slow = millis(many, 1);
    double quick = millis(few, 10);
    System.out.printf(
        Locale.ROOT, "%-28s %7.1f ms %8.1f ms %5.1f times%n", name, quick, slow, slow / quick);
  }

  /** Of this thread's time, which other processes do not lengthen. */
  private static double millis(Puzzle puzzle, int repeats) {
    return LongStream.range(0, ROUNDS)
            .map(
                round -> {
                  long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                  for (int i = 0; i < repeats; i++) {
                    Recognition.of(puzzle, Dialect.USUAL, null);
                  }
                  return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
                })
            .min()
            .orElseThrow()
        / 1e6
        / repeats;
  }

  /** Each line runs through three cells, and starts in a circle. */
  private static Puzzle drawn(Scene scene, int count, int side) {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    List<String> circles = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double row = random.nextInt(side - 1) + 0.5;
      double col = random.nextInt(side - 1) + 0.5;
      List<Double> start = List.of(row, col);
      List<Double> bend = random.nextBoolean() ? List.of(row + 1, col) : List.of(row, col + 1);
      lines.add(
          "{`wayPoints`:"
              + List.of(start, bend, List.of(row + 1, col + 1))
              + ","
              + scene.line()
              + "}");
      circles.add(
          "{`center`:"
              + start
              + ",`width`:0.8,`height`:0.8,`rounded`:true,"
              + scene.circle()
              + "}");
    }
    String fields =
        "`metadata`:{`rules`:`%s`},`%s`:%s,`overlays`:%s"
            .formatted(RULES, scene.list(), lines, circles);
    return Pangrid.read(
        Samples.sudokuPad(side, fields), ReadOptions.DEFAULTS.withInference(false), warning -> {});
  }
}
