package io.github.pangrid;

import io.github.pangrid.format.Document;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.format.fpuzzles.SiteView;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Links;
import io.github.pangrid.link.Payload;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The links that may be handed to a solver: each opens the puzzle with nothing of it solved. Fog
 * rules out Penpa+ and f-puzzles.com, which show what it hides.
 */
final class SolvingLinks {
  private static final Comparator<String> SHORTEST = Comparator.comparingInt(String::length);

  /** A label that SudokuPad's importer takes for a secret, and that Penpa+ draws. */
  private static final Pattern SECRET_LABEL = Pattern.compile("(?i)\"(solution|msgcorrect):");

  private SolvingLinks() {}

  /**
   * Those that it came from, the shortest first, and then new ones with every clue, by their answer
   * check and their length. These are written only if the stream is read that far.
   *
   * @param checking whether a link may hold the answer out of sight, to check the solver's
   */
  static Stream<String> of(Puzzle puzzle, boolean checking) {
    Stream<String> found =
        puzzle.sources().stream()
            .filter(source -> source.link().matches("https?://[!-~]+"))
            .filter(source -> isForSolving(source) && (checking || holdsNoAnswer(source)))
            .map(Source::link);
    Puzzle unsolved =
        checking ? puzzle.toBuilder().progress(Solution.NONE).build() : Spoilers.removed(puzzle);
    Stream<String> written =
        Stream.of(Format.values())
            .filter(format -> puzzle.fog() == null ? format.isLink() : format == Format.SUDOKUPAD)
            .flatMap(format -> unlessRefused(() -> Pangrid.write(unsolved, format)))
            .filter(SolvingLinks::hasEveryClue)
            .sorted(Comparator.comparing(Output::answerCheck).thenComparing(Output::text, SHORTEST))
            .map(Output::text);
    return Stream.concat(found.sorted(SHORTEST), written);
  }

  /** A solver can do without the answer check, and what was never read is not on paper either. */
  private static boolean hasEveryClue(Output link) {
    return link.losses().stream()
        .filter(loss -> loss.kind().changesPuzzle())
        .allMatch(loss -> loss.what().equals("solution") || loss.what().equals("unread"));
  }

  private static boolean isForSolving(Source source) {
    String link = longLink(source);
    if (Address.of(link).kind() == Address.Kind.SHORT) {
      // Where it leads is unknown, but SudokuPad has no editor.
      return source.format().equals(Format.SUDOKUPAD.id());
    }
    return unlessRefused(() -> Pangrid.read(link)).anyMatch(linked -> opensUnsolved(link, linked));
  }

  private static boolean opensUnsolved(String link, Puzzle linked) {
    Payload payload = Links.unpack(link);
    Map<String, String> parameters = Address.of(link).parameters();
    String format = linked.sources().get(0).format();
    if (format.equals(Format.SUDOKUMAKER.id())) {
      return false;
    }
    boolean inPenpa = format.equals(Format.PENPA.id());
    if (!inPenpa && !parameters.containsKey("load")) {
      // Of what a solver has entered, SudokuPad shows just the pencil marks.
      return linked.progress().pencilMarks().isEmpty();
    }
    return linked.progress().isEmpty()
        && linked.fog() == null
        && (inPenpa
            ? "solve".equals(parameters.get("m"))
                && !parameters.containsKey("r")
                && !SECRET_LABEL.matcher(payload.body()).find()
            : !SiteView.showsAnswer(new Document(payload)));
  }

  /** An answer that cannot be read is still in the link. */
  private static boolean holdsNoAnswer(Source source) {
    List<Warning> warnings = new ArrayList<>();
    return unlessRefused(() -> Pangrid.read(longLink(source), ReadOptions.DEFAULTS, warnings::add))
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
