package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.cli.terminal.Console;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Standard output that fails: its reader has left, as {@code head} does, or its disk is full. */
class ClosedOutputTest {
  private static final int PUZZLES = 300;
  private static final String LIST =
      IntStream.range(0, PUZZLES)
          .mapToObj(i -> Samples.fpuzzles(4, "`title`:`p" + i + "`") + "\n")
          .collect(Collectors.joining());

  @TempDir Path folder;

  private static Run failingWith(String reason, String... arguments) {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException(reason);
          }
        };
    StringWriter err = new StringWriter();
    Console console =
        new Console(
            new ByteArrayInputStream(LIST.getBytes(UTF_8)),
            closed,
            new PrintWriter(err, true),
            Map.of("PANGRID_OFFLINE", "1"),
            false);
    return new Run(Main.run(console, arguments), "", err.toString());
  }

  private static Run unread(String... arguments) {
    return failingWith("Broken pipe", arguments);
  }

  @Test
  void anArchiveCommandFinishesAndKeepsItsStatus() throws IOException {
    String archive = folder.resolve("archive").toString();
    assertThat(unread("archive", "add", archive, "-").status()).isZero();
    assertThat(Run.of("archive", "verify", archive).err()).contains(PUZZLES + " ok");
    Path out = folder.resolve("out");
    unread("archive", "export", archive, "--to", "json", "--out-dir", out.toString());
    assertThat(out.toFile().list()).hasSize(PUZZLES);

    for (String name : out.toFile().list()) {
      Files.writeString(
          Path.of(archive, name), Samples.text(out.resolve(name)).replace("\"p", " \"p"));
    }
    Run verify = unread("archive", "verify", archive);
    assertThat(verify.status()).isEqualTo(1);
    assertThat(verify.err()).contains(PUZZLES + " changed");
  }

  @Test
  void aBatchOfFilesFinishesAndOneOfRowsStops() {
    assertThat(unread("convert", "--batch", "-", "--out-dir", folder.toString()).status()).isZero();
    assertThat(folder.toFile().list()).hasSize(PUZZLES);
    assertThat(unread("convert", "--batch", "-")).isEqualTo(new Run(141, "", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "0, convert fixtures/classic/puzzle.json",
    "0, info fixtures/classic/puzzle.json",
    "1, check fixtures/classic/puzzle.json --solution 1111111111111111",
    "1, diff fixtures/classic/puzzle.json fixtures/fog/puzzle.json",
    "1, print fixtures/classic/puzzle.json gone.json"
  })
  void aVerdictIsTheSameIfNobodyReadsIt(int status, String arguments) {
    assertThat(unread(arguments.split(" ")).status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({"convert fixtures/classic/puzzle.json", "convert --batch -", "--help"})
  void aFullDiskIsAFailure(String arguments) {
    Run run = failingWith("No space left on device", arguments.split(" "));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).containsOnlyOnce("standard output cannot be written: No space left");
  }
}
