package io.github.pangrid.report.internal;

import io.github.pangrid.report.PangridException;

/** An input that needs the network, where that is forbidden. */
public final class Offline extends PangridException {
  private static final long serialVersionUID = 1L;

  public Offline() {
    super(
        "this short link or page must be fetched, and pangrid is offline: open it and copy the long"
            + " link");
  }
}
