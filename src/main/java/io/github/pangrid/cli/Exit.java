package io.github.pangrid.cli;

/** The exit statuses. */
final class Exit {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int USAGE = 2;
  static final int LOSSES = 3;

  /** What a shell gives any program that is stopped by a closed pipe. */
  static final int CUT_OFF = 141;

  private Exit() {}
}
