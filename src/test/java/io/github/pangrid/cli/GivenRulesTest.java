package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.web.LocalServer;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules that come from {@code --rules} or from a page take part in recognition. */
class GivenRulesTest {
  private static final String MOVES = "Each cage is a tile, which moves as many steps as it shows.";
  private static final String CAGE = "`cages`:[{`cells`:[[0,0]],`value`:`2`}]";
  private static final String WORDLESS = Samples.sudokuPad(4, CAGE);

  private static List<String> types(Run run) {
    return Pangrid.read(run.out()).annotations().stream().map(Annotation::type).toList();
  }

  private static String withRules(String rules) {
    return Samples.sudokuPad(4, CAGE + ",`metadata`:{`rules`:`" + rules + "`}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "fpuzzles", "penpa", "sudokupad"})
  void cagesBecomeTilesInEveryFormat(String format) {
    String input = Run.of("convert", WORDLESS, "--to", format).out();
    assertThat(types(Run.withInput(input, "convert", "-", "--rules", MOVES)))
        .contains("tile")
        .doesNotContain("cage");
  }

  @Test
  void inABatchAndOnThePage() throws IOException {
    assertThat(Run.withInput(WORDLESS, "convert", "--batch", "-", "--rules", MOVES).out())
        .contains("\"type\":\"tile\"");
    try (LocalServer server = new LocalServer()) {
      String query = "?rules=" + URLEncoder.encode(MOVES, StandardCharsets.UTF_8);
      assertThat(server.post("api/info" + query, WORDLESS).body()).contains("\"type\":\"tile\"");
    }
  }

  @Test
  void aTranslationKeepsWhatTheDrawingMeans() {
    Run run = Run.of("convert", withRules(MOVES), "--rules", "タイルを動かします。");
    assertThat(types(run)).contains("tile");
    assertThat(run.out()).contains("タイル").doesNotContain("steps as");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRuleWithoutADrawingFollowsTheNewText(boolean fromFile) {
    String link = withRules("Normal sudoku rules apply. Anti-king.");
    String input = fromFile ? Run.of("convert", link).out() : link;
    Run run = Run.withInput(input, "convert", "-", "--rules", "Anti-knight sudoku rules apply.");
    assertThat(types(run)).contains("anti-knight").doesNotContain("anti-king");
    assertThat(run.err()).contains("own rules state anti-king");
  }

  @Test
  void withoutInferenceTheyAreJustText() {
    Run run = Run.of("convert", WORDLESS, "--no-infer", "--rules", MOVES);
    assertThat(types(run)).doesNotContain("tile");
    assertThat(run.out()).contains(MOVES);
  }

  @Test
  void aPagesRulesExplainALinkThatHasNoneAndARefreshAgrees(@TempDir Path folder)
      throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.html"),
            "<html><div class='rp_html'><p>" + MOVES + "</p><a href='" + WORDLESS + "'>Play</a>");
    assertThat(types(Run.of("convert", page.toString()))).contains("tile");
    String archive = folder.resolve("archive").toString();
    assertThat(Run.of("archive", "add", archive, page.toString()).status()).isZero();
    assertThat(Run.of("archive", "refresh", archive).out()).doesNotContain("refreshed ");
    assertThat(Run.of("archive", "list", archive, "--json").out()).contains("\"tile\"");
  }
}
