package io.github.pangrid;

import io.github.pangrid.format.Spoilers;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Tools;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The links that may be handed to a solver: each opens the puzzle with nothing of it solved. Fog
 * rules out Penpa+ and f-puzzles.com, which show what it hides.
 */
final class SolvingLinks {
  private static final Comparator<String> SHORTEST = Comparator.comparingInt(String::length);

  /** What a link gives away does not depend on its meaning, which is slow to infer. */
  private static final ReadOptions AS_DRAWN = ReadOptions.DEFAULTS.withInference(false);

  private SolvingLinks() {}

  /**
   * The shortest that it came from, or else a new one with every clue, by its answer check and its
   * length. Empty if all are longer than {@code longest}.
   *
   * @param checking whether a link may hold the answer out of sight, to check the solver's
   */
  static Optional<String> first(Puzzle puzzle, boolean checking, int longest) {
    return puzzle.sources().stream()
        .filter(
            source -> source.link().length() <= longest && source.link().matches("https?://[!-~]+"))
        .filter(source -> isForSolving(source) && (checking || holdsNoAnswer(source)))
        .map(Source::link)
        .min(SHORTEST)
        .or(() -> written(puzzle, checking, longest));
  }

  private static Optional<String> written(Puzzle puzzle, boolean checking, int longest) {
    Puzzle unsolved =
        checking ? puzzle.toBuilder().progress(Solution.NONE).build() : Spoilers.removed(puzzle);
    return Stream.of(Format.values())
        .filter(format -> format.isLink() && isForSolving(format, puzzle))
        .flatMap(format -> unlessRefused(() -> Pangrid.write(unsolved, format)))
        .filter(link -> link.text().length() <= longest && hasEveryClue(link))
        .min(Comparator.comparing(Output::answerCheck).thenComparing(Output::text, SHORTEST))
        .map(Output::text);
  }

  /**
   * A solver can do without the answer check, and what was never read or is program code is not on
   * paper either.
   */
  private static boolean hasEveryClue(Output link) {
    return link.losses().stream()
        .filter(loss -> loss.kind().changesPuzzle())
        .allMatch(loss -> Set.of("solution", "unread", "custom").contains(loss.what()));
  }

  private static boolean isForSolving(Format format, Puzzle puzzle) {
    return format.descriptor instanceof Tool tool
        && tool.rankForSolving() > 0
        && (puzzle.fog() == null || tool.isOnlyAPlayer());
  }

  private static boolean isForSolving(Source source) {
    String link = longLink(source);
    Address address = Address.of(link);
    if (address.kind() == Address.Kind.SHORT) {
      // Where it leads is unknown, but a player has no editor.
      return Tools.of(source.format()).filter(Tool::isOnlyAPlayer).isPresent();
    }
    return unlessRefused(() -> Pangrid.read(link, AS_DRAWN, warning -> {}))
        .anyMatch(
            linked ->
                Tools.of(linked.sources().get(0).format())
                    .filter(tool -> tool.opensUnsolved(address, Unpacking.payloadOf(link), linked))
                    .isPresent());
  }

  /** An answer that cannot be read is still in the link. */
  private static boolean holdsNoAnswer(Source source) {
    List<Warning> warnings = new ArrayList<>();
    return unlessRefused(() -> Pangrid.read(longLink(source), AS_DRAWN, warnings::add))
        .anyMatch(
            linked ->
                linked.unread().isEmpty()
                    && warnings.stream().noneMatch(warning -> warning.what().equals("solution"))
                    && Spoilers.removed(linked)
                        .equals(linked.toBuilder().sources(List.of()).build()));
  }

  private static String longLink(Source source) {
    return source.resolved().isEmpty() ? source.link() : source.resolved();
  }

  private static <T> Stream<T> unlessRefused(Supplier<T> work) {
    try {
      return Stream.of(work.get());
    } catch (PangridException refusal) {
      return Stream.empty();
    }
  }
}
