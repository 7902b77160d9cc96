package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest extends ArchiveCase {
  static final String PAGE =
      """
      <html><body><a href="zeigen.php?chlang=en&amp;id=000ABC">English</a>
      <div class="rp_titel"><h2>Kleines Rätsel</h2><span class="rp_eingestellt">(%s <a href="x">pangrid</a>)</span></div>
      <div class="rp_html"><!-- HTML-Code des Raetsels: Anfang --><div>Fill the grid.<br>No repeats.</div>
      <p><a href='https://tinyurl.com/ex'>4x4 example</a><p><a href="https://sudokupad.app/main">SudokuPad</a>
      <a href="https://tinyurl.com/main">penpa+</a><!-- HTML-Code des Raetsels: Ende --></div>
      <span class="rp_loesungscode_descr">Row 1</span><div class="rp_tags"><a href="s?tag_id=1">Sudoku</a></div>
      <h3>Kommentare</h3><p>A spoiler: <a href="https://tinyurl.com/comment">here</a></body></html>
      """;

  @Test
  void aShortAndALongLinkShareAFileThatWorksOffline() throws IOException {
    try (Mirror mirror = new Mirror(scratch.resolve("cache"))) {
      mirror.redirect("tinyurl.com/a", link("A", "1"));
      assertThat(mirror.run(command("add", "tinyurl.com/a", link("A", "1"))).err())
          .contains("1 added, 1 merged");
    }
    assertThat(puzzleFiles()).hasSize(1);
    List<Source> sources = Pangrid.read(Samples.text(puzzleFiles().get(0))).sources();
    assertThat(sources).extracting(Source::link).containsExactly("tinyurl.com/a", link("A", "1"));
    assertThat(sources.get(0))
        .matches(
            source ->
                source.resolved().equals(link("A", "1"))
                    && source.added().matches("\\d{4}-\\d\\d-\\d\\d"));
    Map<Path, String> before = contents(folder());
    assertThat(archive("add", "tinyurl.com/a", link("A", "1")).err()).contains("2 present");
    assertThat(archive("refresh").err()).contains("1 unchanged");
    assertThat(contents(folder())).isEqualTo(before);
    assertThat(
            Run.of("print", folder().toString(), "-o", scratch.resolve("book.pdf").toString())
                .status())
        .isZero();
  }

  @Test
  void namesArePortableAndTitlesAloneJoinNothing() throws IOException {
    List<String> titles =
        List.of("a/b: c?", "../x", "CON", "", "A", "a", "Untitled", "Untitled", "=1+1");
    archive(
        "add",
        IntStream.range(0, titles.size())
            .mapToObj(i -> link(titles.get(i), ".".repeat(i) + "1"))
            .toArray(String[]::new));
    assertThat(puzzleFiles())
        .hasSize(9)
        .allMatch(file -> file.getFileName().toString().matches("[a-z0-9_][a-z0-9-]*\\.json"));
    assertThat(archive("list", "--json").rows()).hasSize(9);
    assertThat(archive("list", "--csv", "--text", "1+1", "--size", "4").out().lines().skip(1))
        .singleElement()
        .asString()
        .startsWith("\"'=1+1\"");
    assertThat(archive("list", "--json", "--type", "cage").rows()).isEmpty();
  }

  @Test
  void twinsKeepAFileEachAndAreOneEntry() throws IOException {
    archive(
        "add",
        Samples.LINKS.stream().map(format -> link("Twin", "12", format)).toArray(String[]::new));
    archive("add", link("Twin", "13"));
    assertThat(archive("list", "--json").rows())
        .extracting(row -> row.path("formats").size())
        .containsExactlyInAnyOrder(3, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Eingestellt am 1.&nbsp;März 2009, 10:53 Uhr von",
        "Published on 1. March 2009, 07:05 by"
      })
  void aPageKeptOfflineIsFinishedLater(String dateLine) throws IOException {
    Path saved = Files.writeString(scratch.resolve("saved.html"), PAGE.formatted(dateLine));
    assertThat(archive("add", saved.toString()).err()).contains("3 unread");
    Files.delete(saved);
    try (Mirror mirror = new Mirror(scratch.resolve("cache"))) {
      mirror.redirect("tinyurl.com/ex", link("", "4", Format.PENPA));
      mirror.redirect("tinyurl.com/main", link("Own title", "1", Format.PENPA));
      mirror.serve("sudokupad.app/api/puzzle/main", Samples.payload(link("", "1")));
      assertThat(mirror.run(command("refresh")).err()).contains("3 added");
    }
    assertThat(folder().resolve("unread")).isEmptyDirectory();
    assertThat(archive("list", "--json").rows())
        .extracting(row -> row.path("title").asString() + row.path("files").size())
        .containsExactlyInAnyOrder("Kleines Rätsel2", "Kleines Rätsel (example)1");
    Metadata filled =
        puzzleFiles().stream()
            .map(file -> Pangrid.read(Samples.text(file)).metadata())
            .filter(metadata -> metadata.title().equals("Kleines Rätsel"))
            .findFirst()
            .orElseThrow();
    assertThat(filled.texts().values())
        .containsExactly(
            "Kleines Rätsel",
            "pangrid",
            "2009-03-01",
            "https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=000ABC",
            "Fill the grid.\nNo repeats.",
            "Row 1");
    assertThat(filled.tags()).containsExactly("Sudoku");
    assertThat(contents(scratch).values())
        .noneMatch(text -> text.contains("spoiler") || text.contains("/comment"));
  }

  @Test
  void aPagesAddressGivesItsMainPuzzle() throws IOException {
    String address = "logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=000ABC";
    assertThat(archive("add", address).err()).contains("1 unread");
    try (Mirror mirror = new Mirror(scratch.resolve("cache"))) {
      mirror.serve(address, PAGE.formatted("Published today, 12:32 by"));
      mirror.serve("sudokupad.app/api/puzzle/main", Samples.payload(link("", "1")));
      assertThat(Pangrid.read(mirror.run("convert", address).out()))
          .matches(
              puzzle ->
                  puzzle.metadata().title().equals("Kleines Rätsel")
                      && puzzle.givens().containsValue("1"));
      assertThat(mirror.run(command("refresh")).err()).contains("1 added, 2 unread");
      assertThat(contents(folder().resolve("unread"))).hasSize(2);
      assertThat(contents(scratch).values()).noneMatch(text -> text.contains("spoiler"));
    }
  }

  @Test
  void verifyNamesEachFaultAndRefreshKeepsEdits() throws IOException {
    archive("add", link("a", "1"), link("b", "2"), link("c", "3"), link("d", "4"));
    List<Path> files = puzzleFiles();
    String edited = Samples.text(files.get(0)).replace("\"title\": \"a\"", "\"title\": \"mine\"");
    Files.writeString(files.get(0), edited);
    Files.writeString(files.get(1), "{");
    Files.delete(files.get(2));
    Files.writeString(files.get(3), Samples.text(files.get(3)).replace("\n", "\r\n"));
    Run run = archive("verify");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines().map(line -> line.split("-")[0]))
        .containsExactly("changed   a", "invalid   b", "missing   c");
    Files.delete(files.get(1));
    archive("refresh");
    assertThat(archive("verify", "--accept").status()).isZero();
    assertThat(archive("refresh").err()).contains("1 edited, 1 unchanged");
    assertThat(archive("verify").status()).isZero();
    assertThat(files.get(0)).hasContent(edited);
  }

  @Test
  void refreshReplacesWhatAnOlderReaderMissed() throws IOException {
    archive("add", link("a", "12"));
    Path file = puzzleFiles().get(0);
    String whole = Samples.text(file);
    String poorer =
        Pangrid.write(Pangrid.read(whole).toBuilder().givens(Map.of()).build(), Format.JSON).text();
    Files.delete(file);
    Files.writeString(folder().resolve("old.json"), poorer);
    Files.writeString(
        folder().resolve(".pangrid/ledger.tsv"), Digest.of(poorer) + "\t-\t-\tread\told.json\n");
    assertThat(folder().resolve("old.json").toFile().setExecutable(true)).isTrue();
    assertThat(archive("refresh").err()).contains("1 refreshed");
    assertThat(file).as("its mode").isExecutable();
    assertThat(puzzleFiles()).containsExactly(file);
    assertThat(file).hasContent(whole);
  }

  @Test
  void aRunThatWasCutOffEndsAsAnUnbrokenOneDoes() throws IOException {
    archive("add", link("a", "1"), link("b", "2"));
    Map<Path, String> unbroken = contents(folder());
    // Cut off between the ledger's line and the move, and then within a draft and within a line.
    Files.move(puzzleFiles().get(1), folder().resolve(".pangrid/draft"));
    assertThat(archive("verify").status()).isZero();
    assertThat(contents(folder())).isEqualTo(unbroken);
    Path ledger = folder().resolve(".pangrid/ledger.tsv");
    Files.delete(puzzleFiles().get(1));
    Files.writeString(ledger, Samples.text(ledger).substring(0, Samples.text(ledger).length() - 9));
    Files.writeString(folder().resolve(".pangrid/draft"), "{\"pan");
    assertThat(archive("add", link("a", "1"), link("b", "2")).err()).contains("1 added, 1 present");
    assertThat(contents(folder())).isEqualTo(unbroken);
  }

  @Test
  void twoRunsAtOnceLoseNoSource() throws IOException {
    CompletableFuture.allOf(
            Stream.of("?utm_id=1", "?utm_id=2")
                .map(
                    suffix ->
                        CompletableFuture.runAsync(
                            () ->
                                archive(
                                    "add",
                                    IntStream.range(0, 20)
                                        .mapToObj(i -> link("p" + i, "1") + suffix)
                                        .toArray(String[]::new))))
                .toArray(CompletableFuture[]::new))
        .join();
    assertThat(puzzleFiles())
        .hasSize(20)
        .allMatch(file -> Pangrid.read(Samples.text(file)).sources().size() == 2);
    assertThat(archive("verify").status()).isZero();
  }

  @Test
  void exportsHoldEveryPuzzleAndKeepTextAsText() throws IOException {
    archive("add", link("<script>\"x", "1"), "fixtures/fog/puzzle.json");
    Path out = scratch.resolve("out");
    assertThat(archive("export", "--to", "json", "--out-dir", out.toString()).rows()).hasSize(2);
    assertThat(contents(out).values())
        .anyMatch(text -> Pangrid.read(text).isSameAs(Samples.fixture("fog")));
    assertThat(archive("export", "--to", "html", "--out-dir", out.toString()).status()).isZero();
    assertThat(Samples.text(out.resolve("index.html")))
        .contains(
            "<h2>&lt;script&gt;&quot;x</h2>",
            "href=\"https://sudokupad.app/scl",
            "<img src=\"puzzles/small-fog-");
  }
}
