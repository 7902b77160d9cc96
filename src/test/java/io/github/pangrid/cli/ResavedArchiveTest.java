package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An archive that has been through an editor, a copy or a merge is the same archive. */
class ResavedArchiveTest {
  @TempDir Path folder;

  @SuppressWarnings("ImmutableEnumChecker")
  enum Saving {
    NO_LAST_NEWLINE(text -> text.strip().getBytes(UTF_8)),
    BYTE_ORDER_MARK(text -> ("\ufeff" + text).getBytes(UTF_8)),
    CRLF(text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
    CR(text -> text.replace('\n', '\r').getBytes(UTF_8)),
    BLANK_LAST_LINES(text -> (text + "\n \n").getBytes(UTF_8)),
    WIDE(text -> text.getBytes(UTF_16));

    final Function<String, byte[]> bytes;

    Saving(Function<String, byte[]> bytes) {
      this.bytes = bytes;
    }

    void resave(Path file) throws IOException {
      Files.write(file, bytes.apply(Samples.text(file)));
    }
  }

  private Run archive(String command, String... rest) {
    return Run.of(
        Stream.concat(Stream.of("archive", command, folder.toString()), Stream.of(rest))
            .toArray(String[]::new));
  }

  private static String link(String title) {
    return Samples.fpuzzles(4, "`title`:`" + title + "`");
  }

  private Path ledger() {
    return folder.resolve(".pangrid/ledger.tsv");
  }

  private List<Path> puzzleFiles() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLedgerKeepsEveryEntry(Saving saving) throws IOException {
    archive("add", link("a"), link("b"));
    saving.resave(ledger());
    byte[] saved = Files.readAllBytes(ledger());
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("2 ok");
    assertThat(ledger()).hasBinaryContent(saved);
    assertThat(archive("add", link("b"), link("c"), link("d")).err())
        .contains("2 added, 1 present");
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("4 ok");
  }

  @ParameterizedTest
  @EnumSource
  void aPuzzleFileIsUnchanged(Saving saving) throws IOException {
    archive("add", link("a"));
    saving.resave(puzzleFiles().get(0));
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
    assertThat(archive("refresh").err()).isEqualToIgnoringNewLines("1 unchanged");
  }

  @Test
  void aLedgerFromASpreadsheetIsReadOrSaidToBeDamaged() throws IOException {
    archive("add", link("a"));
    String clean = Samples.text(ledger());
    Files.writeString(ledger(), clean.replaceAll("[^\t\n]+", "\"$0\""));
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
    Files.writeString(ledger(), clean.replace('\t', ';'));
    assertThat(archive("verify").out()).contains("unlisted", "five columns with tabs between");
  }

  @Test
  void aDigestMayBeOfAFileWithItsByteOrderMark() throws IOException {
    String text = "\ufeff" + Samples.text(Path.of("fixtures/classic/puzzle.json"));
    Files.writeString(folder.resolve("a.json"), text);
    Files.createDirectories(ledger().getParent());
    Files.writeString(ledger(), Digest.of(text) + "\t-\t-\tedited\ta.json\n");
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
  }

  @Test
  void aNameIsTheSameWithItsAccentsApart() throws IOException {
    assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));
    archive("add", link("Rätsel パズル"));
    Path composed = puzzleFiles().get(0);
    Path apart = Path.of(Normalizer.normalize(composed.toString(), Normalizer.Form.NFD));
    Files.move(composed, apart);
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
    assertThat(archive("refresh").err()).isEqualToIgnoringNewLines("1 unchanged");
    assertThat(archive("add", link("Rätsel パズル"), link("Rätsel パズル") + "&utm_id=1").err())
        .contains("1 merged, 1 present");
    assertThat(puzzleFiles()).hasSize(1);
    assertThat(Pangrid.read(Samples.text(apart)).sources()).hasSize(2);
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");

    Files.delete(apart);
    assertThat(archive("verify").out()).startsWith("missing");
    archive("verify", "--accept");
    assertThat(archive("verify").status()).isZero();
  }
}
