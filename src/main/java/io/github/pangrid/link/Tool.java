package io.github.pangrid.link;

import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.Set;

/** An app whose links hold puzzles: which links are its own, and how their contents are packed. */
public interface Tool {
  /** What marks a link as a tool's, from the surest sign down. The surest claim wins. */
  enum Claim {
    BY_MODE,
    BY_PARAMETER,
    BY_PATH,
    NONE
  }

  /** Without {@code www.}. A link that is claimed on another host is read with a warning. */
  Set<String> hosts();

  /** It may be shown only the first few hundred characters of a link. */
  Claim claim(Address link);

  /** Throws {@link CutShort} if more of the link must follow, so that wrapped lines are joined. */
  Payload unpack(Unpacking link);

  /** Throws {@link CutShort} if a part that the puzzle can be read without ends too soon. */
  default void requireWhole(Payload payload) {}

  /**
   * Whether its links have neither escapes nor an end mark, so that only {@link #fit} tells where
   * one ends.
   */
  default boolean isVerbatim() {
    return false;
  }

  /** How a verbatim link's length suits what it must hold. */
  enum Fit {
    SHORT,
    WHOLE,
    /** Too long, or damaged. */
    ODD
  }

  default Fit fit(Address link) {
    return Fit.WHOLE;
  }

  /** Regular expressions for how its links start when they have lost their host. */
  default List<String> bareStarts() {
    return List.of();
  }

  /** Whether it percent-encodes its own payloads, so that undoing this once is no repair. */
  default boolean encodesPayloads() {
    return false;
  }

  /** Solvers are offered the tools of higher rank first, and none of rank 0. */
  default int rankForSolving() {
    return 0;
  }

  /** If not, it is a tool for setters. */
  default boolean isForSolvers() {
    return rankForSolving() > 0;
  }

  /** Whether it has no editor, and never shows what fog hides. */
  default boolean isOnlyAPlayer() {
    return false;
  }

  /** Whether a link, from which {@code linked} was read, gives nothing of the answer away. */
  default boolean opensUnsolved(Address link, Payload payload, Puzzle linked) {
    return false;
  }
}
