package io.github.pangrid.link;

import java.util.Map;

/**
 * What a link carries, or the text of a file.
 *
 * @param body decompressed
 * @param parameters the link's other parameters, such as a Penpa+ answer or a SudokuPad setting
 */
public record Payload(Envelope envelope, String body, Map<String, String> parameters) {

  /** How the body arrived. */
  public enum Envelope {
    /** As it is, in a file. */
    NONE,
    /** In an f-puzzles, SudokuPad or Sudoku Maker link. Only its keys tell which format it has. */
    LZ_STRING,
    PENPA,
    /** In a SudokuPad {@code scf} link, which is not compressed. */
    CLASSIC
  }
}
