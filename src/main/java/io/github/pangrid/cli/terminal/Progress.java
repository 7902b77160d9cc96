package io.github.pangrid.cli.terminal;

import java.io.PrintWriter;
import java.util.function.Consumer;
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
    bar = console.terminal() ? barOf(task, steps, console.err()) : null;
  }

  private static ProgressBar barOf(String task, int steps, PrintWriter screen) {
    Consumer<String> redraw = line -> screen.append('\r').append(line).flush();
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(steps)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        .setConsumer(new DelegatingProgressBarConsumer(redraw, WIDTH))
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
