package io.github.pangrid;

import io.github.pangrid.inspect.Facts;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds the table in docs/conversions.md to what a round trip of each kind of clue really gives.
 */
class SurvivalTableTest {
  private static final Path PAGE = Path.of("docs/conversions.md");
  private static final String HEAD =
      "| Clue | f-puzzles | Penpa+ | SudokuPad |\n| --- | --- | --- | --- |\n";

  @Test
  void theTableIsTrue() throws IOException {
    Puzzle sampler = Samples.fixture("every-clue");
    Map<List<String>, List<String>> rows = new LinkedHashMap<>();
    Map<String, Clue> firstOfType = new LinkedHashMap<>();
    sampler.annotations().forEach(each -> firstOfType.putIfAbsent(each.type(), each.clue()));
    firstOfType.forEach(
        (type, clue) ->
            rows.computeIfAbsent(
                    Samples.LINKS.stream().map(format -> fate(clue, format)).toList(),
                    unused -> new ArrayList<>())
                .add("`" + type + "`"));
    StringBuilder table = new StringBuilder(HEAD);
    rows.forEach(
        (fates, types) ->
            table.append(
                "| " + String.join(", ", types) + " | " + String.join(" | ", fates) + " |\n"));
    Golden.check(
        PAGE,
        Samples.text(PAGE).replaceFirst(Pattern.quote(HEAD) + "(\\|.*\n)*", table.toString()),
        text -> text);
  }

  private static String fate(Clue clue, Format format) {
    Puzzle puzzle =
        Samples.sudoku(
                9,
                Stream.of(clue)
                    .filter(
                        each -> !(each instanceof Latin) && each != Clue.Global.DISTINCT_REGIONS)
                    .toArray(Clue[]::new))
            .build();
    Output link = Pangrid.write(puzzle, format);
    List<Loss.Kind> kinds =
        link.losses().stream()
            .filter(loss -> loss.what().equals(clue.type()))
            .map(Loss::kind)
            .toList();
    if (kinds.isEmpty()) {
      return "native";
    }
    if (kinds.contains(Loss.Kind.DROPPED)) {
      return "rules text";
    }
    return Facts.of(Pangrid.read(link.text())).containsAll(Facts.of(clue, puzzle))
        ? "recognised"
        : "drawn";
  }
}
