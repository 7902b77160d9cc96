package io.github.pangrid;

import io.github.pangrid.model.Named;

/** A size of paper, upright. More may be added. */
public enum Paper implements Named {
  A4(210, 297),
  LETTER(215.9, 279.4),
  A5(148, 210);

  final double widthInMm;
  final double heightInMm;

  Paper(double widthInMm, double heightInMm) {
    this.widthInMm = widthInMm;
    this.heightInMm = heightInMm;
  }

  @Override
  public String toString() {
    return id();
  }
}
