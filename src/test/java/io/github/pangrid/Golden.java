package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** Files that hold expected output. With {@code -Dpangrid.refresh} they are written instead. */
public final class Golden {
  private Golden() {}

  public static void check(Path file, String actual, UnaryOperator<String> comparable)
      throws IOException {
    if (System.getProperty("pangrid.refresh") != null) {
      Files.writeString(file, actual);
    }
    assertThat(comparable.apply(actual))
        .as(file.toString())
        .isEqualTo(comparable.apply(Files.readString(file)));
  }
}
