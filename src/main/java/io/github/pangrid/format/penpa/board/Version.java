package io.github.pangrid.format.penpa.board;

import java.util.Arrays;

/** The release of the app that made a link. It decides a few details of drawing and checking. */
public record Version(int major, int minor, int patch) {
  /** What a link says unless it needs another. Later releases draw and check it alike. */
  public static final Version CURRENT = new Version(3, 2, 3);

  /** The first with cages on boards other than squares and hexagons, and points for them. */
  public static final Version CAGES_EVERYWHERE = new Version(3, 2, 4);

  /** The last whose links pangrid is known to read whole. */
  public static final Version NEWEST_KNOWN = CAGES_EVERYWHERE;

  public static final Version UNSTATED = new Version(0, 0, 0);

  /** The last whose arrow pills have no fill. */
  public static final Version OPEN_PILLS = new Version(2, 25, 8);

  /** The last whose check counts edges that lie on the frame or on a given edge. */
  public static final Version COUNTS_GIVEN_EDGES = new Version(2, 26, 20);

  /** The last that turns a half cell or an arc on a mirrored board, instead of mirroring it. */
  public static final Version TURNS_FOR_MIRRORS = new Version(3, 0, 4);

  /** The last that draws a Tapa clue on a vertex as it does in a cell. */
  public static final Version NO_QUADRUPLES = new Version(3, 1, 1);

  /** The last that does not escape the letter z. */
  public static final Version RAW_Z = new Version(3, 1, 5);

  @Override
  public String toString() {
    return major + "." + minor + "." + patch;
  }

  public boolean isUpTo(Version last) {
    return Arrays.compare(
            new int[] {major, minor, patch}, new int[] {last.major, last.minor, last.patch})
        <= 0;
  }
}
