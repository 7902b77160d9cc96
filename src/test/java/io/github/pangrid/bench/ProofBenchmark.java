package io.github.pangrid.bench;

import io.github.pangrid.Blind;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * Counts the links whose reading has just the setter's solution, which recognition does not see.
 */
public final class ProofBenchmark {
  /** {@code aside} is true for the third of the links from which no phrase is taken. */
  private record Outcome(
      String id, String format, boolean aside, boolean unique, boolean proved, boolean explained) {}

  private ProofBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    List<Outcome> all =
        Files.readAllLines(Path.of(arguments[0])).parallelStream()
            .map(JsonRow::parse)
            .flatMap(
                row ->
                    Blind.read(row.text("link")).stream()
                        .map(puzzle -> outcome(row.text("id"), puzzle)))
            .toList();
    for (boolean aside : List.of(false, true)) {
      List<Outcome> part = all.stream().filter(each -> each.aside() == aside).toList();
      Launcher.print("%s", aside ? "The third that is set aside" : "The other two thirds");
      share(
          "SudokuPad links proved",
          part,
          each -> each.format().equals("sudokupad"),
          Outcome::proved);
      share("all links proved", part, each -> true, Outcome::proved);
      share("of the unique, different", part, Outcome::unique, each -> !each.proved());
      share("of the explained, proved", part, Outcome::explained, Outcome::proved);
      share("of the proved, explained", part, Outcome::proved, Outcome::explained);
    }
    Launcher.print(
        "unique, but different: %s",
        all.stream().filter(each -> each.unique() && !each.proved()).map(Outcome::id).toList());
  }

  private static Outcome outcome(String id, Puzzle puzzle) {
    boolean aside = new BigInteger(id, 16).mod(BigInteger.valueOf(3)).signum() == 0;
    String format = puzzle.sources().get(0).format();
    try {
      Solving solving = Solving.of(puzzle, Solving.USUAL_TIMEOUT);
      return new Outcome(
          id,
          format,
          aside,
          solving.isUnique(),
          solving.isUnique() && solving.stored() == Solving.Stored.SAME,
          solving.unexplained().isEmpty());
    } catch (PangridException noDigitsToFind) {
      return new Outcome(id, format, aside, false, false, false);
    }
  }

  private static void share(
      String name, List<Outcome> outcomes, Predicate<Outcome> among, Predicate<Outcome> counted) {
    long whole = outcomes.stream().filter(among).count();
    long part = outcomes.stream().filter(among.and(counted)).count();
    Launcher.print("  %s: %d of %d (%.1f%%)", name, part, whole, 100.0 * part / whole);
  }
}
