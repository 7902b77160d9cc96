package io.github.pangrid;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Network;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Source;
import io.github.pangrid.notation.SharedStyles;
import io.github.pangrid.report.CheckResult;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Remark;
import io.github.pangrid.report.SolveResult;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Losses;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Reads, writes, checks and solves puzzles. Every method is safe to call from many threads, and
 * throws {@link PangridException} with the cause where it cannot do its job.
 */
public final class Pangrid {
  private Pangrid() {}

  /** Reads a link, or the text of a file. What the puzzle lacks is a loss of every later write. */
  public static Puzzle read(String text) {
    return read(text, ReadOptions.DEFAULTS, warning -> {});
  }

  /** Reads a link or the text of a file, and tells {@code warnings} of all that was odd in it. */
  public static Puzzle read(String text, ReadOptions options, Consumer<Warning> warnings) {
    Limit.INPUT_BYTES.check(text.length());
    String input = (text.startsWith("\ufeff") ? text.substring(1) : text).strip();
    Notes notes = new Notes();
    try {
      Consumer<Warning> repairs = repair -> notes.warn(repair.what(), repair.message());
      Optional<String> json = Pasted.json(input);
      Optional<Pasted.Found> found =
          json.isPresent() ? Optional.empty() : Pasted.link(input, repairs);
      String link = found.map(Pasted.Found::link).orElse("");
      String resolved = found.map(each -> resolved(each, options)).orElse("");
      Document document =
          new Document(
              link.isEmpty()
                  ? new Payload("", json.orElse(input), Map.of())
                  : Unpacking.payloadOf(resolved.isEmpty() ? link : resolved, repairs));
      Format format = options.format() != null ? options.format() : detect(document);
      PuzzleReader reader =
          format
              .descriptor
              .reader()
              .orElseThrow(() -> new PangridException(format + " can be written, but not read"));
      Puzzle puzzle = reader.read(document, notes);
      Limit.ELEMENTS.check(elementsOf(puzzle));
      puzzle = new Inference(options, notes).applied(puzzle, format, reader.dialect());
      if (format != Format.JSON) {
        Source source = new Source(format.id(), link, resolved, "", "");
        puzzle =
            SharedStyles.shared(puzzle).toBuilder()
                .unread(notes.unread())
                .sources(List.of(source))
                .build();
      }
      List<Cell> contradicted = DigitCheck.contradictedGivens(puzzle.givens(), puzzle.solution());
      if (!contradicted.isEmpty()) {
        notes.warn(
            "solution", "The solution contradicts the givens" + Finding.at(contradicted) + ".");
      }
      for (Clue.Global rule : List.of(Clue.Global.DISTINCT_REGIONS, Clue.Global.DISJOINT_GROUPS)) {
        if (puzzle.has(rule) && puzzle.grid().regions().isEmpty()) {
          notes.warn(
              rule.type(),
              "The puzzle has the rule \"%s\", but its board has no regions, so the rule says nothing."
                  .formatted(Catalogue.traits(rule.type()).name()));
        }
      }
      notes.warnings().forEach(warnings);
      return puzzle;
    } catch (IllegalArgumentException e) {
      throw new PangridException(String.valueOf(e.getMessage()), e);
    }
  }

  /**
   * Asks a short link's server for the long link, or the address of a Logic Masters page. It
   * honours the variables {@code PANGRID_OFFLINE}, {@code PANGRID_MIRROR}, {@code PANGRID_CACHE}
   * and {@code HTTPS_PROXY}.
   */
  public static String resolve(String shortLink) {
    return Shared.NETWORK.resolve(shortLink);
  }

  /** One for the process, so that its pauses between requests hold across threads. */
  private static final class Shared {
    static final Network NETWORK = new Network(System.getenv(), false, Pangrid::read);
  }

  private static String resolved(Pasted.Found found, ReadOptions options) {
    UnaryOperator<String> resolver = options.resolver();
    return resolver == null || found.kind() != Address.Kind.SHORT
        ? ""
        : resolver.apply(found.link());
  }

  /** A curve counts with each of its nodes in each of its places, since all of those are drawn. */
  private static long elementsOf(Puzzle puzzle) {
    return (long) puzzle.annotations().size()
        + puzzle.marks().size()
        + puzzle.clues(PencilClue.class).stream()
            .filter(clue -> clue.kind() == PencilClue.Kind.CURVE)
            .mapToLong(
                curve -> (long) curve.places().size() * String.join("", curve.values()).length())
            .sum();
  }

  private static Format detect(Document document) {
    return Arrays.stream(Format.values())
        .filter(
            format -> format.descriptor.reader().filter(each -> each.accepts(document)).isPresent())
        .findFirst()
        .orElseThrow(document::unreadable);
  }

  /** Tests a solution, such as the puzzle's own, against every clue of known meaning. */
  public static CheckResult check(Puzzle puzzle, Solution solution) {
    Review review = Review.of(puzzle, solution);
    return new CheckResult(
        review.isValid(),
        review.summary(),
        remarks(review.violations().stream()),
        remarks(Stream.concat(review.contradicted().stream(), review.unchecked().stream())),
        review.unexplained());
  }

  /** Searches for up to ten seconds. */
  public static SolveResult solve(Puzzle puzzle) {
    return solve(puzzle, Solving.USUAL_TIMEOUT);
  }

  /** Finds out whether a puzzle has no solution, one or several. Its own solution plays no part. */
  public static SolveResult solve(Puzzle puzzle, Duration timeout) {
    Solving solving = Solving.of(puzzle, timeout);
    return new SolveResult(
        solving.found(),
        solving.decided(),
        solving.summary(),
        remarks(solving.unchecked().stream()),
        solving.unexplained());
  }

  private static List<Remark> remarks(Stream<Finding> findings) {
    return findings
        .map(finding -> new Remark(finding.type(), finding.cells(), finding.message()))
        .toList();
  }

  /** How two puzzles differ for a solver. Empty if they are one puzzle. */
  public static List<Remark> diff(Puzzle a, Puzzle b) {
    return Diff.between(a, b).stream()
        .map(each -> new Remark(each.what(), each.cells(), each.message()))
        .toList();
  }

  public static Output write(Puzzle puzzle, Format format) {
    return write(puzzle, format, WriteOptions.DEFAULTS);
  }

  public static Output write(Puzzle puzzle, Format format, WriteOptions options) {
    try {
      if (format.descriptor instanceof Picture picture) {
        return picture.of(puzzle, options);
      }
      Losses losses = new Losses();
      PuzzleWriter writer =
          format
              .descriptor
              .writer(options.editable())
              .orElseThrow(() -> new PangridException(format + " can be read, but not written"));
      PuzzleWriter.Written written = writer.write(puzzle, losses);
      OutputLimits.require(puzzle, format, written.text());
      if (options.verified() && format.isLink()) {
        Verification.report(writer.understood(puzzle), written.text(), losses);
      }
      return new Output(written.text(), losses.list(), written.answerCheck());
    } catch (IllegalArgumentException e) {
      throw new PangridException(
          "the puzzle cannot be written as " + format + ": " + e.getMessage(), e);
    }
  }
}
