package io.github.pangrid.report.internal;

import io.github.pangrid.report.PangridException;

/** An input that is a list, where one puzzle is wanted. */
public final class SeveralPuzzles extends PangridException {
  private static final long serialVersionUID = 1L;

  /** Takes a finding such as {@code the page holds 3 puzzle links}. */
  public SeveralPuzzles(String finding) {
    super(finding + ": give one, or read it as a list");
  }
}
