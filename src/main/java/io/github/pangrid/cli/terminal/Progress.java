package io.github.pangrid.cli.terminal;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, if that is a terminal. */
public final class Progress implements AutoCloseable {
  static final int WIDTH = 72;
  public static final int UNKNOWN = -1;

  private final Console console;
  private final @Nullable ProgressBar bar;

  public Progress(Console console, String task, int steps) {
    this.console = console;
    bar =
        !console.terminal()
            ? null
            : new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .setConsumer(
                    new DelegatingProgressBarConsumer(
                        line -> {
                          console.err().print("\r" + line);
                          console.err().flush();
                        },
                        WIDTH))
                .build();
  }

  public void step() {
    if (bar != null) {
      bar.step();
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      console.eraseLine();
    }
  }
}
