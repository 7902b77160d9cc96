package io.github.pangrid;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;

/**
 * Refuses to write what pangrid would refuse to read. A puzzle within the limits can pass them in
 * another format, so an output that may come near one is read back.
 */
final class OutputLimits {
  /** A shorter payload holds too few values to pass a limit. */
  private static final int LONG_PAYLOAD = 2 * Limit.ELEMENTS.maximum();

  /** A shorter link is not worth unpacking: no drawing that passes a limit packs so tightly. */
  private static final int LONG_LINK = 6000;

  private OutputLimits() {}

  static void require(Puzzle puzzle, Format format, String text) {
    try {
      if (isLarge(puzzle, format, text)) {
        Limit.INPUT_BYTES.check(text.stripTrailing().getBytes(UTF_8).length + 1L);
        Pangrid.read(text, ReadOptions.DEFAULTS.withInference(false), warning -> {});
      }
    } catch (PangridException refusal) {
      throw new PangridException(
          "as %s the puzzle could not be read again, so it is not written: %s"
              .formatted(format.displayName(), refusal.getMessage()),
          refusal);
    }
  }

  private static boolean isLarge(Puzzle puzzle, Format format, String text) {
    // The board may gain margins.
    return Math.max(puzzle.grid().rows(), puzzle.grid().cols()) > Limit.BOARD_SIDE.maximum() / 2
        || text.length() > LONG_PAYLOAD
        || (format.isLink()
            && text.length() > LONG_LINK
            && Unpacking.payloadOf(text).body().length() > LONG_PAYLOAD);
  }
}
