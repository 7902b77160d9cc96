package io.github.pangrid.codec;

import io.github.pangrid.report.PangridException;

/** A link that ends too soon. The rest of it may be on the next line. */
public final class CutShort extends PangridException {
  private static final long serialVersionUID = 1L;

  CutShort() {
    this("the link looks cut short: its payload ends before the puzzle does");
  }

  public CutShort(String message) {
    super(message);
  }
}
