package io.github.pangrid.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a failure to write off until the end. So a command finishes its work, and has its true
 * status, even if a reader such as {@code head} has left.
 */
public final class StandardOutput extends OutputStream {
  private final OutputStream target;
  private @Nullable IOException failure;

  /** The reader has seen all that it wanted. */
  public static final class Unwanted extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private interface Step {
    void run() throws IOException;
  }

  StandardOutput(OutputStream target) {
    this.target = target;
  }

  @Override
  public void write(int value) {
    attempt(() -> target.write(value));
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    attempt(() -> target.write(bytes, start, length));
  }

  @Override
  public void flush() {
    attempt(target::flush);
  }

  private void attempt(Step step) {
    try {
      if (failure == null) {
        step.run();
      }
    } catch (IOException e) {
      failure =
          String.valueOf(e.getMessage()).contains("Broken pipe")
              ? new Unwanted()
              : new IOException("standard output cannot be written: " + e.getMessage(), e);
    }
  }

  /** Throws the failure that was put off, if there is one. */
  public void requireOpen() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }
}
