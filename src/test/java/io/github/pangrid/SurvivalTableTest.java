package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.inspect.Facts;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Holds the table in docs/conversions.md to what a round trip of each kind of clue really gives.
 */
class SurvivalTableTest {
  private static final Path PAGE = Path.of("docs/conversions.md");

  private static final List<Format> TOOLS = FixtureTest.TOOLS;

  private static final String HEAD =
      TOOLS.stream()
              .map(Format::displayName)
              .collect(Collectors.joining(" | ", "| Clue | ", " |\n"))
          + "| --- ".repeat(TOOLS.size() + 1)
          + "|\n";

  @Test
  void theTableIsTrue() throws IOException {
    Map<List<String>, List<String>> rows = new LinkedHashMap<>();
    Map<String, Clue> firstOfType = new LinkedHashMap<>();
    Kinds.at(new Cell(2, 2), 9).stream()
        .filter(clue -> !(clue instanceof Clue.Unknown))
        .forEach(clue -> firstOfType.putIfAbsent(clue.type(), clue));
    firstOfType.forEach(
        (type, clue) ->
            rows.computeIfAbsent(
                    TOOLS.stream().map(format -> fate(clue, format)).toList(),
                    unused -> new ArrayList<>())
                .add("`" + type + "`"));
    StringBuilder table = new StringBuilder(HEAD);
    rows.forEach(
        (fates, types) ->
            table.append(
                "| " + String.join(", ", types) + " | " + String.join(" | ", fates) + " |\n"));
    Golden.check(
        PAGE,
        Samples.text(PAGE)
            .replaceFirst("\\| Clue \\| f-puzzles (.*\n)(\\|.*\n)*", table.toString()),
        text -> text);
  }

  private static String fate(Clue clue, Format format) {
    Puzzle puzzle = Samples.sudokuWith(9, clue);
    Output link = Pangrid.write(puzzle, format);
    List<Loss.Kind> kinds =
        link.losses().stream()
            .filter(loss -> loss.what().equals(clue.type()))
            .map(Loss::kind)
            .toList();
    Set<Fact> facts = Facts.of(List.of(clue), puzzle);
    if (kinds.isEmpty()) {
      assertThat(readBack(link, true))
          .as("%s, for which %s reports no loss", clue.type(), format)
          .containsAll(facts);
      return readBack(link, false).containsAll(facts) ? "native" : "recognised";
    }
    if (kinds.contains(Loss.Kind.DROPPED)) {
      return "rules text";
    }
    return readBack(link, true).containsAll(facts) ? "recognised" : "drawn";
  }

  private static Set<Fact> readBack(Output link, boolean inferring) {
    return Facts.of(
        Pangrid.read(link.text(), ReadOptions.DEFAULTS.withInference(inferring), warning -> {}));
  }
}
