package io.github.pangrid.bench;

import static io.github.pangrid.bench.Launcher.pangrid;
import static io.github.pangrid.bench.Launcher.print;

import io.github.pangrid.codec.JsonRow;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times one link and a batch from a file of links, one a line or as JSON Lines. Each {@code
 * --build} is the launcher of another pangrid, and each {@code --peer} a command that gets a file
 * as its last argument.
 */
public final class SpeedBenchmark {
  private static final int COPIES = 10;
  private static final int FEW_RUNS = 3;
  private static final int MANY_RUNS = 21;
  private static final int STREAMED_ROWS = 200_000;

  private SpeedBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments.length % 2 == 0) {
      throw new IllegalArgumentException(
          "usage: bench/run speed LINKS [--build LAUNCHER | --peer COMMAND]...");
    }
    List<String> rows =
        Files.readAllLines(Path.of(arguments[0])).stream().filter(row -> !row.isBlank()).toList();
    String link =
        rows.get(0).startsWith("{") ? JsonRow.parse(rows.get(0)).text("link") : rows.get(0);
    Path scratch = Files.createTempDirectory("pangrid");
    try {
      Path file = scratch.resolve("links.jsonl");
      compare("one link", MANY_RUNS, written(file, rows, 1), link, arguments);
      for (int copies : List.of(1, COPIES)) {
        int count = copies * rows.size();
        compare(
            count + " links",
            copies == 1 ? FEW_RUNS : 1,
            written(file, rows, count),
            "--batch=" + file,
            arguments);
      }
      print(
          "%,d rows in a 256 MiB heap: %.0f s",
          STREAMED_ROWS,
          Launcher.seconds(
              pangrid(
                  "-Xmx256m",
                  "convert",
                  "--batch",
                  written(file, rows, STREAMED_ROWS),
                  "--to",
                  "sudokupad")));
    } finally {
      Launcher.deleteTree(scratch);
    }
  }

  /** A peer gets the file, and a pangrid the input. */
  private static void compare(String job, int runs, Path file, String input, String[] arguments)
      throws IOException, InterruptedException {
    List<String> names = new ArrayList<>(List.of("pangrid"));
    List<ProcessBuilder> commands =
        new ArrayList<>(List.of(pangrid("", "convert", input, "--to", "sudokupad")));
    for (int i = 2; i < arguments.length; i += 2) {
      names.add(arguments[i]);
      commands.add(
          arguments[i - 1].equals("--build")
              ? new ProcessBuilder(arguments[i], "convert", input, "--to", "sudokupad")
              : new ProcessBuilder("sh", "-c", arguments[i] + " \"$0\"", file.toString()));
    }
    List<Double> times = Launcher.medians(runs, commands);
    for (int i = 0; i < names.size(); i++) {
      print("%s: %.2f s by %s", job, times.get(i), names.get(i));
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
}
