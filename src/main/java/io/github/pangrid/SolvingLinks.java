package io.github.pangrid;

import io.github.pangrid.format.Spoilers;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Tools;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.AnswerCheck;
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

  /** In the order in which they are tried: from the one whose links are usually shortest. */
  private static final List<Format> TOOLS =
      List.of(Format.PUZZLINK, Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD);

  private static final List<Format> TOOLS_FROM_PENPA =
      List.of(Format.PUZZLINK, Format.PENPA, Format.FPUZZLES, Format.SUDOKUPAD);

  /**
   * Writing links is most of the cost of a book's codes, so a search that is all but hopeless is
   * given up: where the puzzle's own links are so many times too long, or a new one is.
   */
  private static final double HOPELESS_SOURCE = 2;

  private static final double HOPELESS_LINK = 1.5;

  /** A link that a puzzle came from, and whether it still has the puzzle's rules and givens. */
  private record Opened(String link, boolean isCurrent) {}

  private SolvingLinks() {}

  /**
   * The shortest that it came from, or else a new one with every clue and the best answer check.
   * After an edit, a new one comes first. Empty if none was found within {@code longest}.
   *
   * @param checking whether a link may hold the answer out of sight, to check the solver's
   */
  static Optional<String> first(Puzzle puzzle, boolean checking, int longest) {
    List<Opened> own =
        puzzle.sources().stream()
            .filter(
                source ->
                    source.link().length() <= longest && source.link().matches("https?://[!-~]+"))
            .flatMap(source -> openedForSolving(source, puzzle, checking))
            .toList();
    return own.stream()
        .filter(Opened::isCurrent)
        .map(Opened::link)
        .min(SHORTEST)
        .or(() -> written(puzzle, checking, longest))
        .or(() -> own.stream().map(Opened::link).min(SHORTEST));
  }

  private static Optional<String> written(Puzzle puzzle, boolean checking, int longest) {
    Optional<Source> own =
        puzzle.sources().stream()
            .filter(source -> Tools.of(source.format()).filter(Tool::isForSolvers).isPresent())
            .min(Comparator.comparing(SolvingLinks::longLink, SHORTEST));
    if (own.filter(source -> longLink(source).length() > HOPELESS_SOURCE * longest).isPresent()) {
      return Optional.empty();
    }
    Puzzle unsolved =
        checking ? puzzle.toBuilder().progress(Solution.NONE).build() : Spoilers.removed(puzzle);
    List<Output> fitting = new ArrayList<>();
    for (Format format : toolsFor(puzzle)) {
      Optional<Output> link = unlessRefused(() -> Pangrid.write(unsolved, format)).findAny();
      link.filter(each -> each.text().length() <= longest && hasEveryClue(each))
          .ifPresent(fitting::add);
      if (fitting.stream().anyMatch(SolvingLinks::checksAll)
          || link.filter(each -> each.text().length() > HOPELESS_LINK * longest).isPresent()) {
        break;
      }
    }
    return fitting.stream()
        .min(Comparator.comparing(Output::answerCheck).thenComparing(Output::text, SHORTEST))
        .map(Output::text);
  }

  private static List<Format> toolsFor(Puzzle puzzle) {
    boolean fromPenpa =
        puzzle.sources().stream().anyMatch(source -> source.format().equals(Format.PENPA.id()));
    return (fromPenpa ? TOOLS_FROM_PENPA : TOOLS)
        .stream().filter(format -> isForSolving(format, puzzle)).toList();
  }

  private static boolean checksAll(Output link) {
    return link.answerCheck() == AnswerCheck.WHOLE || link.answerCheck() == AnswerCheck.NONE;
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
        && tool.isForSolvers()
        && (puzzle.fog() == null || tool.isOnlyAPlayer());
  }

  private static Stream<Opened> openedForSolving(Source source, Puzzle puzzle, boolean checking) {
    String link = longLink(source);
    Address address = Address.of(link);
    if (address.kind() == Address.Kind.SHORT) {
      // Where it leads is unknown. A player has no editor, but the answer may be there.
      return Tools.of(source.format()).filter(tool -> checking && tool.isOnlyAPlayer()).stream()
          .map(player -> new Opened(source.link(), /* isCurrent= */ true));
    }
    List<Warning> warnings = new ArrayList<>();
    return unlessRefused(() -> Pangrid.read(link, AS_DRAWN, warnings::add))
        .filter(linked -> checking || holdsNoAnswer(linked, warnings))
        .filter(
            linked ->
                Tools.of(linked.sources().get(0).format())
                    .filter(tool -> tool.opensUnsolved(address, Unpacking.payloadOf(link), linked))
                    .isPresent())
        .map(linked -> new Opened(source.link(), isUnedited(puzzle, linked)));
  }

  /** A genre makes clues of the givens, so a puzzle may have none. */
  private static boolean isUnedited(Puzzle puzzle, Puzzle linked) {
    return puzzle.metadata().rules().equals(linked.metadata().rules())
        && (puzzle.givens().isEmpty() || puzzle.givens().equals(linked.givens()));
  }

  /** An answer that cannot be read is still in the link. */
  private static boolean holdsNoAnswer(Puzzle linked, List<Warning> warnings) {
    return linked.unread().isEmpty()
        && warnings.stream().noneMatch(warning -> warning.what().equals("solution"))
        && Spoilers.removed(linked).equals(linked.toBuilder().sources(List.of()).build());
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
