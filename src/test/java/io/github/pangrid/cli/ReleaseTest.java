package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.web.LocalServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A program written against a release keeps working. {@code -Dpangrid.release} adds to the list.
 */
class ReleaseTest {
  private static final Path RELEASED = Path.of("fixtures/released.txt");

  @Test
  void nothingThatWasReleasedIsGone(@TempDir Path scratch) throws IOException {
    Set<String> offered = new TreeSet<>();
    try (LocalServer server = new LocalServer()) {
      Stream.of(
              Surface.members(),
              Surface.commands(),
              Outputs.printed(scratch),
              Outputs.served(server))
          .forEach(lines -> lines.forEach(offered::add));
    }
    Set<String> released = new TreeSet<>(Files.readAllLines(RELEASED));
    assertThat(released.stream().filter(line -> !offered.contains(line)))
        .as("released, and now gone")
        .isEmpty();
    if (System.getProperty("pangrid.release") != null) {
      Files.write(RELEASED, offered);
    }
  }
}
