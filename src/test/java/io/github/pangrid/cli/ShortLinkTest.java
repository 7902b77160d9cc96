package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.format.Json;
import io.github.pangrid.report.Limit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ShortLinkTest {
  private static final String PENPA = Samples.text(Path.of("fixtures/classic/penpa.txt")).strip();
  private static final String SUDOKUPAD =
      Samples.text(Path.of("fixtures/classic/sudokupad.txt")).strip();
  private static final String TITLE = Samples.fixture("classic").metadata().title();

  @TempDir Path cache;
  private Mirror mirror;

  @BeforeEach
  void start() throws IOException {
    mirror = new Mirror(cache);
  }

  @AfterEach
  void stop() {
    mirror.close();
  }

  @Test
  void aChainIsFollowedOnceAndThenCached() {
    mirror.redirect("tinyurl.com/one", "https://tinypuz.com/two");
    mirror.redirect("tinypuz.com/two", PENPA);
    JsonNode source =
        Json.parse(mirror.run("convert", "f-puzzles.com/?id=one").out()).at("/sources/0");
    assertThat(List.of(source.path("link").asString(), source.path("resolved").asString()))
        .containsExactly("f-puzzles.com/?id=one", PENPA);
    assertThat(mirror.run("convert", "--offline", "https://tinyurl.com/one").out()).contains(TITLE);
    assertThat(mirror.requests).containsExactly("/tinyurl.com/one", "/tinypuz.com/two");
  }

  @Test
  void aSudokuPadIdKeepsItsSlashAndSettingsAndFallsBack() {
    mirror.serve(
        "sudokupad.app/api/puzzle/name/title", SUDOKUPAD.substring(SUDOKUPAD.indexOf("scl")));
    mirror.serve(
        "firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/old%2Fid?alt=media",
        Samples.payload(SUDOKUPAD));
    assertThat(
            mirror.run("convert", "sudokupad.app/name/title?setting-nogrid=1", "--to", "svg").out())
        .contains(TITLE)
        .doesNotContain("grid-lines");
    assertThat(mirror.run("convert", "https://app.crackingthecryptic.com/sudoku/old/id").out())
        .contains(TITLE);
    assertThat(mirror.requests).hasSize(4).contains("/sudokupad.svencodes.com/ctclegacy/old%2Fid");
  }

  @ParameterizedTest
  @CsvSource({
    "dead, dead link",
    "page, web page",
    "loop, loop",
    "elsewhere, leads to example.org",
    "busy, is busy",
    "huge, 8 MiB",
    "other, puzz.link"
  })
  void eachFailureHasItsOwnMessage(String code, String message) {
    mirror.serve(
        "tinyurl.com/page", "<html>Try <a href='https://tinyurl.com/app'>our app</a></html>");
    mirror.redirect("tinyurl.com/loop", "/loop");
    mirror.redirect("tinyurl.com/elsewhere", "https://example.org/");
    mirror.redirect("tinyurl.com/other", "https://puzz.link/p?lits/4/4/a");
    mirror.reply("tinyurl.com/busy", 429, "Retry-After", "3600", "");
    mirror.serve("tinyurl.com/huge", "x".repeat(Limit.INPUT_BYTES.maximum() + 1));
    Run run = mirror.run("convert", "tinyurl.com/" + code);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message);
    assertThat(mirror.requests).containsExactly("/tinyurl.com/" + code);
  }

  @Test
  void anApiRedirectToAnUnknownHostIsNotFollowed() {
    mirror.redirect("sudokupad.app/api/puzzle/abc", "https://example.org/secret");
    assertThat(mirror.run("convert", "sudokupad.app/abc").err())
        .contains("example.org, which pangrid does not ask");
    assertThat(mirror.requests).noneMatch(request -> request.contains("example.org"));
  }

  @Test
  void aBusyServerIsAskedAgain() {
    mirror.reply("tinyurl.com/a", 503, "Retry-After", "0", "");
    mirror.redirect("tinyurl.com/a", PENPA);
    assertThat(mirror.run("convert", "tinyurl.com/a").out()).contains(TITLE);
  }

  @Test
  void offlineAndNoNetworkAreToldApart() {
    assertThat(mirror.run("convert", "--offline", "tinyurl.com/a").err())
        .contains("offline", "copy the long link");
    assertThat(mirror.requests).isEmpty();
    mirror.close();
    assertThat(mirror.run("convert", "tinyurl.com/a").err()).contains("cannot be reached");
  }

  @Test
  void theUsersProxyIsUsed() {
    // The proxy is the test's own server, so the mirror's name is never looked up.
    Run.in(
        Map.of(
            "PANGRID_MIRROR",
            "http://mirror.invalid",
            "http_proxy",
            mirror.address(),
            "PANGRID_CACHE",
            cache.toString()),
        "",
        "convert",
        "tinyurl.com/a");
    assertThat(mirror.requests).containsExactly("http://mirror.invalid/tinyurl.com/a");
  }
}
