package io.github.pangrid.bench;

import static io.github.pangrid.bench.Launcher.pangrid;
import static io.github.pangrid.bench.Launcher.seconds;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Times the archive commands at two sizes, each as a whole process with a heap of 512 MiB. */
public final class ArchiveBenchmark {
  private static final String HEAP = "-Xmx512m";

  private ArchiveBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    Path scratch = Files.createTempDirectory("pangrid");
    try {
      for (int size : List.of(5_000, 50_000)) {
        Path links =
            Files.write(
                scratch.resolve("links.txt"),
                IntStream.range(0, size).parallel().mapToObj(Boards::link).toList());
        Path archive = scratch.resolve("archive-" + size);
        Launcher.print(
            "%,d puzzles: add %.1f s, add again %.1f s, add one %.2f s, list %.1f s, list again"
                + " %.1f s, duplicates %.1f s, verify %.1f s",
            size,
            seconds(pangrid(HEAP, "archive", "add", archive, links)),
            seconds(pangrid(HEAP, "archive", "add", archive, links)),
            seconds(pangrid(HEAP, "archive", "add", archive, Boards.link(size))),
            seconds(pangrid(HEAP, "archive", "list", archive)),
            seconds(pangrid(HEAP, "archive", "list", archive)),
            seconds(pangrid(HEAP, "archive", "duplicates", archive)),
            seconds(pangrid(HEAP, "archive", "verify", archive)));
      }
    } finally {
      Launcher.deleteTree(scratch);
    }
  }
}
