package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files in these two folders are never rewritten: every release must open them whole. */
class FormatOneTest {
  private static final Path SAMPLES = Samples.FIXTURES.resolve("format-1");
  private static final Path EXTENDED = Samples.FIXTURES.resolve("format-1-extended");

  static List<Path> puzzleFiles() throws IOException {
    try (Stream<Path> files = Stream.concat(Files.walk(SAMPLES), Files.walk(EXTENDED))) {
      return files.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
  }

  private static String copyOfArchive(Path samples, Path scratch) throws IOException {
    try (Stream<Path> files = Files.walk(samples.resolve("archive"))) {
      for (Path file : files.toList()) {
        Files.copy(file, scratch.resolve(samples.relativize(file)));
      }
    }
    return scratch.resolve("archive").toString();
  }

  @ParameterizedTest
  @MethodSource("puzzleFiles")
  void aPuzzleFileComesBackWithEveryField(Path file) {
    Run run = Run.of("convert", file.toString());
    assertThat(run.err()).isEmpty();
    assertThat(Json.parse(run.out())).isEqualTo(Json.parse(Samples.text(file)));
  }

  @Test
  void theArchiveKeepsItsLedgerTwinsAndUnreadLinks(@TempDir Path scratch) throws IOException {
    String archive = copyOfArchive(SAMPLES, scratch);
    assertThat(Run.of("archive", "verify", archive).err()).isEqualToIgnoringNewLines("3 ok");
    assertThat(Run.of("archive", "list", "--json", archive).rows())
        .extracting(row -> row.path("files").size())
        .containsExactlyInAnyOrder(2, 1);
    assertThat(Run.of("archive", "refresh", archive).out())
        .contains("unread    https://tinyurl.com/example");
  }

  @Test
  void anArchiveKeepsItsEditsAndRemovals(@TempDir Path scratch) throws IOException {
    String archive = copyOfArchive(EXTENDED, scratch);
    assertThat(Run.of("archive", "verify", archive).err()).isEqualToIgnoringNewLines("3 ok");
    assertThat(Run.of("archive", "refresh", archive).status()).isZero();
    assertThat(Run.of("archive", "list", "--json", archive).rows())
        .extracting(row -> row.path("title").asString())
        .containsExactlyInAnyOrder("Islands", "Sampler", "Small killer");
  }
}
