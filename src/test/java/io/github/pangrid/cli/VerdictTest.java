package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Json;
import io.github.pangrid.web.LocalServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A verdict claims no more than was tested. */
class VerdictTest {
  private static final String DIGITS = "1234341221434321";
  private static final String LATIN = "{`type`:`latin`,`from`:`r1c1`,`to`:`r4c4`}";
  private static final String CLASSIC = Samples.text(Path.of("fixtures/classic/puzzle.json"));

  private static String board(String annotations) {
    return Samples.json(
        "{`pangrid`:1,`grid`:{`rows`:4,`cols`:4},`annotations`:[" + annotations + "]}");
  }

  private static Run check(String puzzle, String digits) {
    return Run.withInput(puzzle, "check", "-", "--solution", digits);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1243341221344329", "1..............."})
  void aTypedSolutionNeverExcusesItself(String digits) throws IOException {
    assertThat(check(CLASSIC, digits).out()).startsWith("not valid\nbroken: digits");
    assertThat(Run.withInput(CLASSIC, "convert", "-", "--solution", digits).err())
        .contains("breaks a rule: digits");
    try (LocalServer server = new LocalServer()) {
      JsonNode verdict = Json.parse(server.post("api/check?solution=" + digits, CLASSIC).body());
      assertThat(verdict.path("valid").asBoolean(true)).isFalse();
      assertThat(verdict.at("/violations/0/type").asString()).isEqualTo("digits");
      assertThat(server.post("api/convert?to=penpa&solution=" + digits, CLASSIC).body())
          .contains("breaks a rule: digits");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1243341221344329", "1..............."})
  void aStoredOneThatIsOddIsNotPlainlyValid(String digits) {
    String stored = Run.withInput(CLASSIC, "convert", "-", "--solution", digits).out();
    assertThat(Run.withInput(stored, "check", "-").out())
        .startsWith("valid as far as")
        .contains("unchecked: digits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"distinct-regions", "disjoint-groups"})
  void aRuleAboutRegionsThatAreMissingIsUnchecked(String rule) {
    Run run = check(board(LATIN + ",{`type`:`" + rule + "`}"), "1234234134124123");
    assertThat(run.err()).contains("warning", "no regions");
    assertThat(run.out())
        .startsWith("valid as far as it could be checked (rows and columns)")
        .contains("unchecked: " + Catalogue.traits(rule).name());
  }

  @Test
  void whereNoRuleIsKnownNothingIsValid() {
    Run run = check(board(""), "1".repeat(16));
    assertThat(run.out()).startsWith("nothing could be checked");
    assertThat(run.status()).isEqualTo(1);
    assertThat(Run.withInput(board(""), "check", "-", "--solution", DIGITS, "--json").out())
        .startsWith(Samples.json("{`valid`:false,`decided`:false,`summary`:`nothing"));
  }

  @Test
  void whereFewAreKnownTheyAreNamedFirst() {
    assertThat(check(board("{`type`:`odd`,`cell`:`r1c1`}"), "1".repeat(16)).out())
        .startsWith("little could be checked (odd cell)");
  }

  @ParameterizedTest
  @CsvSource({
    "anti-king, AbcdcaXXXXXXXXXX, 'broken: anti-king (r1c1, r2c2): A and A'",
    "non-consecutive, ABCDCDABBADCDCBA, unchecked: non-consecutive"
  })
  void lettersDoNotSlipPastARule(String rule, String letters, String finding) {
    assertThat(check(board("{`type`:`" + rule + "`}"), letters).out()).contains(finding);
  }

  private static String page(String description) {
    return "<html><div class='rp_html'><a href='"
        + Samples.fpuzzles(4, "`solution`:`" + DIGITS + "`")
        + "'>Play</a></div><span class='rp_loesungscode_descr'>"
        + description
        + "</span>";
  }

  @Test
  void aPagesDescriptionGivesTheCodeOrIsSaidNotToBeUnderstood() throws IOException {
    assertThat(Run.withInput(page("Row 1 followed by Column 4"), "check", "-").out())
        .isEqualTo("valid\ncode: 12344231\n");
    Run unclear = Run.withInput(page("The shaded cells of row 1"), "check", "-", "--json");
    assertThat(unclear.status()).isZero();
    assertThat(unclear.err()).contains("not understood at \"shaded cells of row 1\"");
    assertThat(unclear.out()).contains("not understood").doesNotContain("\"code\":");
    try (LocalServer server = new LocalServer()) {
      assertThat(server.post("api/check", page("Zeile 1, Spalte 4")).body())
          .contains("\"code\":\"12344231\"");
    }
  }
}
