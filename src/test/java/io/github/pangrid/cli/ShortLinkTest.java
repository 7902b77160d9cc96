package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.pangrid.Samples;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.report.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ShortLinkTest {
  private static final String PENPA = Samples.text(Path.of("fixtures/classic/penpa.txt")).strip();
  private static final String SUDOKUPAD =
      Samples.text(Path.of("fixtures/classic/sudokupad.txt")).strip();
  private static final String TITLE = Samples.fixture("classic").metadata().title();

  private static final String PAGE = "logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=000ABC";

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
    "other, Sudoku Exchange"
  })
  void eachFailureHasItsOwnMessage(String code, String message) {
    mirror.serve(
        "tinyurl.com/page", "<html>Try <a href='https://tinyurl.com/app'>our app</a></html>");
    mirror.redirect("tinyurl.com/loop", "/loop");
    mirror.redirect("tinyurl.com/elsewhere", "https://example.org/");
    mirror.redirect("tinyurl.com/other", "https://sudokuexchange.com/play/?s=1");
    mirror.reply("tinyurl.com/busy", 429, "Retry-After", "3600", "");
    mirror.serve("tinyurl.com/huge", "x".repeat(Limit.INPUT_BYTES.maximum() + 1));
    Run run = mirror.run("convert", "tinyurl.com/" + code);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message);
    assertThat(mirror.requests).containsExactly("/tinyurl.com/" + code);
  }

  private static String previewOf(String link) {
    return "<html><a href='https://tinyurl.com/app/pricing'>Plans</a><p>%s...</p><a href=\"%s\">Go</a><script>go(\"%s\")</script></html>"
        .formatted(
            link.substring(0, Math.min(90, link.length() - 2)),
            link.replace("&", "&amp;").replace("+", "&#43;"),
            link.replace("/", "\\/").replace("&", "\\u0026"));
  }

  private String resolved(String link) {
    Run run = mirror.run("convert", link);
    assertThat(run.out()).as(run.err()).contains(TITLE);
    return Json.parse(run.out()).at("/sources/0/resolved").asString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tinyurl.com/old",
        "https://tinyurl.com/preview/deprecated/old",
        "https://tinyurl.com/preview/old",
        "https://tinyurl.com/preview.php?num=old",
        "https://preview.tinyurl.com/old",
        "f-puzzles.com/?id=old"
      })
  void aPreviewPageGivesItsLink(String pasted) {
    mirror.reply("tinyurl.com/old", 302, "Location", "/preview/deprecated/old", "");
    mirror.serve("tinyurl.com/preview/deprecated/old", previewOf(PENPA));
    assertThat(resolved(pasted)).isEqualTo(PENPA);
  }

  @Test
  void aPastedPreviewMayNameAnotherShortLink() {
    mirror.serve("tinyurl.com/preview/deprecated/old", previewOf("https://sudokupad.app/abc123"));
    mirror.serve("sudokupad.app/api/puzzle/abc123", Samples.payload(SUDOKUPAD));
    assertThat(Samples.payload(resolved("tinyurl.com/preview/deprecated/old")))
        .isEqualTo(Samples.payload(SUDOKUPAD));
  }

  @Test
  void theTargetHeaderSparesThePreview() {
    mirror.reply(
        "tinyurl.com/old",
        302,
        Map.of("Location", "https://tinyurl.com/preview/deprecated/old", "X-TinyURL-Target", PENPA),
        "");
    assertThat(resolved("tinyurl.com/old")).isEqualTo(PENPA);
    assertThat(mirror.requests).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bit.ly/3abC", "https://bit.ly/3abC+", "https://bitly.com/3abC"})
  void bitlyIsFollowed(String pasted) {
    mirror.redirect("bit.ly/3abC", PENPA);
    assertThat(resolved(pasted)).isEqualTo(PENPA);
  }

  @Test
  void aShortLinkMayLeadToALogicMastersPage() {
    mirror.redirect("tinyurl.com/lmd", "https://" + PAGE);
    mirror.serve(PAGE, pageWith(Samples.sudokuPad(4, "")));
    assertThat(mirror.run("convert", "tinyurl.com/lmd").out()).contains("From the page", PAGE);
    assertThat(mirror.run("convert", "--offline", "tinyurl.com/lmd").out())
        .contains("From the page");
  }

  private static String pageWith(String link) {
    return "<div class='rp_titel'><h2>From the page</h2></div><div class='rp_html'><a href='%s'>Play</a></div>"
        .formatted(link);
  }

  static Stream<Arguments> spoiledAnswers() {
    String json = Samples.payload(SUDOKUPAD);
    return Stream.of(
        arguments(SUDOKUPAD.substring(SUDOKUPAD.indexOf("scl"), 200), "cut short"),
        arguments(json.substring(0, json.indexOf('[')), "cut short"),
        arguments(json.substring(0, json.indexOf('}') + 1), "not valid"),
        arguments("{\"error\": \"database is down\"}", "database is down"),
        arguments("{\"ok\": false}", "no puzzle"),
        arguments("Too many connections", "Too many connections"),
        arguments("<html>Hello</html>", "a web page"),
        arguments("", "empty answer"));
  }

  @ParameterizedTest
  @MethodSource("spoiledAnswers")
  void anAnswerThatDoesNotDecodeIsNamedAndNotCached(String answer, String cause) {
    mirror.serve("sudokupad.app/api/puzzle/abc", answer);
    mirror.serve("sudokupad.app/api/puzzle/abc", Samples.payload(SUDOKUPAD));
    assertThat(mirror.run("convert", "sudokupad.app/abc").err()).contains(cause);
    assertThat(cache).isEmptyDirectory();
    assertThat(mirror.run("convert", "sudokupad.app/abc").out()).contains(TITLE);
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 600})
  void aCutRedirectOrPageIsNotCached(int lost) {
    String cut = PENPA.substring(0, PENPA.length() - lost);
    mirror.redirect("tinyurl.com/a", cut);
    mirror.serve(PAGE, pageWith(cut));
    mirror.run("convert", "tinyurl.com/a");
    mirror.run("convert", PAGE);
    assertThat(mirror.requests).hasSize(2);
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void aCachedAnswerThatDoesNotDecodeIsAskedForAgain() throws IOException {
    String spoiled = "https://sudokupad.app/scl" + LzString.compress("{\"error\":\"down\"}");
    Files.writeString(
        cache.resolve(Digest.of(mirror.address() + " sudokupad.app/abc")),
        Digest.of(spoiled) + "\n" + spoiled);
    mirror.serve("sudokupad.app/api/puzzle/abc", Samples.payload(SUDOKUPAD));
    assertThat(mirror.run("convert", "sudokupad.app/abc").out()).contains(TITLE);
    assertThat(mirror.run("convert", "--offline", "sudokupad.app/abc").out()).contains(TITLE);
    assertThat(cache.toFile().list()).hasSize(1);
  }

  @Test
  void aRefusalIsNoDeadLink() {
    mirror.reply("sudokupad.app/api/puzzle/abc", 403, Map.of(), "<html>Forbidden</html>");
    assertThat(mirror.run("convert", "sudokupad.app/abc").err())
        .contains("refused", "403")
        .doesNotContain("dead");
    assertThat(mirror.run("convert", "sudokupad.app/gone").err()).contains("dead link");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          sudokupad.app/tester/café                       | tester/caf%C3%A9
          sudokupad.app/tester/caf%C3%A9                  | tester/caf%C3%A9
          sudokupad.app/tester/it's-fine                  | tester/it%27s-fine
          see 'https://sudokupad.app/tester/it's-fine'.   | tester/it%27s-fine
          sudokupad.app/tester/scfoundations              | tester/scfoundations
          sudokupad.app/scfoundations                     | scfoundations
          sudokupad.app/tester/数独                        | tester/%E6%95%B0%E7%8B%AC
          https://sudokupad.app/abc123を解いて               | abc123
          [go](https://sudokupad.app/tester/fog-(easy))   | tester/fog-%28easy%29
          sudokupad.app/tester/black&white?setting-nogrid | tester/black%26white
          sudokupad.app/tester/why%3F                     | tester/why%3F
          """)
  void anIdIsLookedUpWhole(String pasted, String asked) {
    mirror.serve("sudokupad.app/api/puzzle/" + asked, Samples.payload(SUDOKUPAD));
    assertThat(mirror.run("convert", pasted).out()).as("%s", mirror.requests).contains(TITLE);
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
