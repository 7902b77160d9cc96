package io.github.pangrid.bench;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Solves the puzzles that go to the Interactive Sudoku Solver with every known clue, beside a peer
 * that is given those links. Both print a row for each, with {@code id} and {@code solutions}.
 */
public final class SolveBenchmark {
  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

  /** A count is absent where time ran out. */
  private record Result(Map<String, Integer> counts, double cpuSeconds) {}

  private SolveBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length != 3 || !arguments[1].equals("--peer")) {
      throw new IllegalArgumentException("usage: bench/run solve LINKS --peer COMMAND");
    }
    Path folder = Files.createTempDirectory("pangrid-solve");
    List<String> ours = new ArrayList<>();
    List<String> theirs = new ArrayList<>();
    List<String> lines = Files.readAllLines(Path.of(arguments[0]));
    List<Optional<String>> links =
        lines.parallelStream().map(line -> issLink(JsonRow.parse(line).text("link"))).toList();
    for (int i = 0; i < lines.size(); i++) {
      if (links.get(i).isPresent()) {
        ours.add(lines.get(i));
        theirs.add(
            new JsonRow()
                .put("id", JsonRow.parse(lines.get(i)).text("id"))
                .put("output", links.get(i).get())
                .toString());
      }
    }
    Result pangrid =
        run(
            Launcher.pangrid(
                "-Xmx512m", "solve", "--batch", Files.write(folder.resolve("ours.jsonl"), ours)),
            folder);
    Result peer =
        run(
            new ProcessBuilder(
                "sh",
                "-c",
                arguments[2] + " \"$0\"",
                Files.write(folder.resolve("theirs.jsonl"), theirs).toString()),
            folder);
    Launcher.print("%d puzzles", ours.size());
    Launcher.print(
        "pangrid: %d decided, %.1f s of CPU", pangrid.counts().size(), pangrid.cpuSeconds());
    Launcher.print("peer: %d decided, %.1f s of CPU", peer.counts().size(), peer.cpuSeconds());
    Launcher.print(
        "counts that differ: %s",
        pangrid.counts().keySet().stream()
            .filter(
                id ->
                    peer.counts().containsKey(id)
                        && !peer.counts().get(id).equals(pangrid.counts().get(id)))
            .toList());
    Launcher.deleteTree(folder);
  }

  private static Optional<String> issLink(String link) {
    try {
      Puzzle puzzle = Pangrid.read(link);
      // What pangrid does not understand is lacking on both sides alike.
      Puzzle known =
          Puzzle.builder(puzzle.grid())
              .givens(puzzle.givens())
              .annotations(
                  puzzle.annotations().stream()
                      .filter(each -> isKnown(each.clue(), puzzle))
                      .toList())
              .build();
      return Optional.of(Pangrid.write(known, Format.ISS))
          .filter(output -> !output.changesPuzzle() && !Groups.toFill(puzzle).isEmpty())
          .map(Output::text);
    } catch (PangridException refused) {
      return Optional.empty();
    }
  }

  private static boolean isKnown(Clue clue, Puzzle puzzle) {
    return !Catalogue.demands(clue, new Surroundings(puzzle)).stream()
        .allMatch(Demand.Open.class::isInstance);
  }

  /** The shell's {@code times} ends with the user and system time of its children. */
  private static Result run(ProcessBuilder command, Path folder)
      throws IOException, InterruptedException {
    Path rows = folder.resolve("rows.jsonl");
    List<String> timed =
        new ArrayList<>(List.of("sh", "-c", "\"$@\" >\"$0\"; times", rows.toString()));
    timed.addAll(command.command());
    Process process = command.command(timed).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String times = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    Map<String, Integer> counts = new TreeMap<>();
    Files.readAllLines(rows).stream()
        .map(Json::parse)
        .filter(row -> row.path("solutions").isInt())
        .forEach(row -> counts.put(row.get("id").asString(), row.get("solutions").asInt()));
    return new Result(
        counts,
        TIME.matcher(times)
            .results()
            .skip(2)
            .mapToDouble(
                time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
            .sum());
  }
}
