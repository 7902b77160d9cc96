package io.github.pangrid.bench;

import static io.github.pangrid.bench.Launcher.pangrid;
import static io.github.pangrid.bench.Launcher.print;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Times a file of links, one a line or as JSON Lines. Each {@code --peer} command gets the same
 * file as its last argument.
 */
public final class SpeedBenchmark {
  private static final int COPIES = 10;
  private static final int STREAMED_ROWS = 200_000;

  private SpeedBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments.length % 2 == 0) {
      throw new IllegalArgumentException("usage: bench/run speed LINKS [--peer COMMAND]...");
    }
    List<String> rows =
        Files.readAllLines(Path.of(arguments[0])).stream().filter(row -> !row.isBlank()).toList();
    Path scratch = Files.createTempDirectory("pangrid");
    try {
      Path copies = written(scratch.resolve("copies.jsonl"), rows, COPIES * rows.size());
      List<String> names = new ArrayList<>(List.of("pangrid"));
      List<ProcessBuilder> commands =
          new ArrayList<>(List.of(pangrid("", "convert", "--batch", copies, "--to", "sudokupad")));
      for (int i = 2; i < arguments.length; i += 2) {
        names.add(arguments[i]);
        commands.add(new ProcessBuilder("sh", "-c", arguments[i] + " \"$0\"", copies.toString()));
      }
      List<Double> times = Launcher.medians(3, commands);
      IntStream.range(0, names.size())
          .forEach(
              i ->
                  print(
                      "%,d links: %.1f s by %s", COPIES * rows.size(), times.get(i), names.get(i)));
      timeOneLink(
          rows.get(0).startsWith("{") ? JsonRow.parse(rows.get(0)).text("link") : rows.get(0));
      timeLargerBoards();
      print(
          "%,d rows in a 256 MiB heap: %.0f s",
          STREAMED_ROWS,
          Launcher.seconds(
              pangrid(
                  "-Xmx256m",
                  "convert",
                  "--batch",
                  written(copies, rows, STREAMED_ROWS),
                  "--to",
                  "sudokupad")));
    } finally {
      Launcher.deleteTree(scratch);
    }
  }

  private static Path written(Path file, List<String> rows, int count) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < count; i++) {
        out.append(rows.get(i % rows.size())).append('\n');
      }
    }
    return file;
  }

  private static void timeOneLink(String link) throws InterruptedException, IOException {
    ProcessBuilder own = pangrid("", "convert", link, "--to", "sudokupad");
    try {
      List<Double> times =
          Launcher.medians(15, List.of(own, new ProcessBuilder("node", "-e", "0")));
      print(
          "one link: %.2f s, which is %.1f times node -e 0",
          times.get(0), times.get(0) / times.get(1));
    } catch (IOException noNode) {
      print("one link: %.2f s", Launcher.medians(15, List.of(own)).get(0));
    }
  }

  private static void timeLargerBoards() {
    for (Format format :
        List.of(
            Format.JSON, Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD, Format.SVG, Format.PDF)) {
      print(
          "ten times the board, writing %s: %.1f times the time",
          format, ratio(format, puzzle -> () -> Pangrid.write(puzzle, format)));
      if (format == Format.JSON || format.isLink()) {
        print(
            "ten times the board, reading and recognising %s: %.1f times the time",
            format,
            ratio(
                format,
                puzzle -> {
                  String text = Pangrid.write(puzzle, format).text();
                  return () -> Pangrid.read(text);
                }));
      }
    }
  }

  /** Scaled to exactly ten times the cells. f-puzzles holds no board over 16 × 16. */
  private static double ratio(Format format, Function<Puzzle, Runnable> job) {
    List<Integer> sides = format == Format.FPUZZLES ? List.of(6, 15) : List.of(30, 96);
    List<Runnable> jobs = sides.stream().map(side -> job.apply(Boards.of(side, 1))).toList();
    long[] best = {Long.MAX_VALUE, Long.MAX_VALUE};
    for (int run = 0; run < 30; run++) {
      long start = System.nanoTime();
      jobs.get(run % 2).run();
      best[run % 2] = Math.min(best[run % 2], System.nanoTime() - start);
    }
    return 10.0 * best[1] / best[0] / Math.pow(sides.get(1) / (double) sides.get(0), 2);
  }
}
