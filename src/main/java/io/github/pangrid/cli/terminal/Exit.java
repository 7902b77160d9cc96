package io.github.pangrid.cli.terminal;

/** The exit statuses. */
public final class Exit {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int USAGE = 2;
  public static final int LOSSES = 3;

  /** What a shell gives any program that is stopped by a closed pipe. */
  public static final int CUT_OFF = 141;

  private Exit() {}
}
