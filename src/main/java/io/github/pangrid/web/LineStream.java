package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.codec.JsonRow;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;

/** An answer in JSON Lines: some that tell of progress, and then the route's own. */
final class LineStream implements Progress {
  private static final Duration PAUSE = Duration.ofMillis(100);

  private final OutputStream out;
  private long quietUntil = System.nanoTime();

  LineStream(OutputStream out) {
    this.out = out;
  }

  @Override
  public void reached(Stage stage, int done, int total) {
    if (done == 0 || done == total || System.nanoTime() - quietUntil >= 0) {
      quietUntil = System.nanoTime() + PAUSE.toNanos();
      send(new JsonRow().put("stage", stage.id()).put("done", done).put("total", total));
    }
  }

  void send(JsonRow row) {
    try {
      out.write((row + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException gone) {
      throw new UncheckedIOException(gone);
    }
  }
}
