package io.github.pangrid.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Runs pangrid, or a peer, as a whole process. */
final class Launcher {
  private Launcher() {}

  static ProcessBuilder pangrid(String javaOptions, Object... arguments) {
    ProcessBuilder process =
        new ProcessBuilder(
            Stream.concat(
                    Stream.of(System.getProperty("pangrid.launcher")),
                    Stream.of(arguments).map(Object::toString))
                .toList());
    process.environment().putAll(Map.of("JAVA_OPTS", javaOptions, "PANGRID_OFFLINE", "1"));
    return process;
  }

  /** A run that fails has no time. */
  static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int status =
        command
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    if (status != 0) {
      throw new IOException(command.command().get(0) + " ended with status " + status);
    }
    return (System.nanoTime() - start) / 1e9;
  }

  /** The commands take turns, so that a busy spell on the machine hits them alike. */
  static List<Double> medians(int runs, List<ProcessBuilder> commands)
      throws IOException, InterruptedException {
    List<List<Double>> times =
        commands.stream().<List<Double>>map(command -> new ArrayList<>()).toList();
    for (int run = 0; run < runs * commands.size(); run++) {
      times.get(run % commands.size()).add(seconds(commands.get(run % commands.size())));
    }
    return times.stream().map(each -> each.stream().sorted().toList().get(runs / 2)).toList();
  }

  static void print(String format, Object... values) {
    System.out.printf(Locale.ROOT, format + "%n", values);
  }

  static void deleteTree(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
