package io.github.pangrid.report;

/**
 * Input that cannot be read, or a puzzle that a target cannot hold. The message names the cause.
 */
public class PangridException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public PangridException(String message) {
    super(message);
  }

  public PangridException(String message, Throwable cause) {
    super(message, cause);
  }
}
