package io.github.pangrid;

import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.recognise.Recognition;
import java.util.Optional;

/** Reads a link as if it had no solution, which would otherwise veto what recognition infers. */
public final class Blind {
  private Blind() {}

  /** The solution is put back afterwards. Empty if the link has no digits in one. */
  public static Optional<Puzzle> read(String link) {
    Puzzle drawn = Pangrid.read(link, ReadOptions.DEFAULTS.withInference(false), warning -> {});
    Format format = Named.find(Format.values(), drawn.sources().get(0).format()).orElseThrow();
    Dialect dialect = format.descriptor.reader().orElseThrow().dialect();
    return Optional.of(drawn.solution())
        .filter(solution -> !solution.digits().isEmpty())
        .map(
            solution ->
                Recognition.of(drawn.toBuilder().solution(Solution.NONE).build(), dialect, null)
                    .puzzle()
                    .toBuilder()
                    .solution(solution)
                    .build());
  }
}
