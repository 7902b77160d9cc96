package io.github.pangrid.cli;

/** The exit statuses. */
final class Exit {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int USAGE = 2;
  static final int LOSSES = 3;

  private Exit() {}
}
