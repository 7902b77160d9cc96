package io.github.pangrid;

import io.github.pangrid.constraint.Finding;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.link.Network;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.CheckResult;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Remark;
import io.github.pangrid.report.SolveResult;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Losses;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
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
    Notes notes = new Notes();
    try {
      Puzzle puzzle = new Reading(options, notes).of(text);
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
      Puzzle shown =
          options.editable() ? puzzle : Spoilers.withoutSettersNotes(puzzle, format.id(), losses);
      PuzzleWriter.Written written = writer.write(shown, losses);
      OutputLimits.require(shown, format, written.text());
      if (options.verified() && format.isLink()) {
        Verification.report(writer.understood(shown), written.text(), losses);
      }
      return new Output(written.text(), losses.list(), written.answerCheck());
    } catch (IllegalArgumentException e) {
      throw new PangridException(
          "the puzzle cannot be written as " + format + ": " + e.getMessage(), e);
    }
  }
}
