package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.Warning;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
class CorpusTest {
  @ParameterizedTest
  @EnumSource(names = {"FPUZZLES", "SUDOKUPAD", "PENPA"})
  void everyLinkIsReadStoredAndRewrittenWhole(Format format) {
    SoftAssertions all = new SoftAssertions();
    Corpus.rows(format.id()).parallelStream()
        .map(row -> faults(row, format))
        .flatMap(List::stream)
        .toList()
        .forEach(all::fail);
    all.assertAll();
  }

  private static List<String> faults(JsonNode row, Format format) {
    Puzzle puzzle = Pangrid.read(Corpus.link(row));
    Map<String, Boolean> checks = new TreeMap<>();
    facts(puzzle)
        .forEach(
            (fact, value) ->
                checks.put(
                    fact,
                    !row.path("facts").has(fact)
                        || Lenient.text(row.path("facts").path(fact)).equals(value.toString())));

    String json = Pangrid.write(puzzle, Format.JSON).text();
    Puzzle stored = Pangrid.read(json);
    checks.put("schema", PuzzleSchema.errors(json).isEmpty());
    checks.put(
        "stable bytes",
        stored.equals(puzzle) && Pangrid.write(stored, Format.JSON).text().equals(json));
    checks.put("picture", Pangrid.write(puzzle, Format.SVG).text().contains("<path"));

    boolean editable =
        format == Format.PENPA
            && !Corpus.link(row).contains("m=solve")
            && !Corpus.link(row).contains("l=solvedup");
    Output link =
        Pangrid.write(
            stored.toBuilder().sources(List.of()).build(),
            format,
            WriteOptions.DEFAULTS.withEditable(editable));
    // What the reader left out is lost before the writer starts, and is not in the new link.
    checks.put(
        "no loss",
        link.losses().stream()
            .filter(loss -> loss.kind().changesPuzzle())
            .filter(loss -> !(format == Format.FPUZZLES && loss.message().contains("has no fog")))
            .map(Loss::message)
            .toList()
            .equals(puzzle.unread()));
    checks.put(
        "round trip",
        Pangrid.read(link.text()).isSameAs(puzzle.toBuilder().unread(List.of()).build()));
    return checks.entrySet().stream()
        .filter(check -> !check.getValue())
        .map(check -> row.path("id") + ": " + check.getKey())
        .toList();
  }

  private static Map<String, Object> facts(Puzzle puzzle) {
    Grid grid = puzzle.grid();
    Margin margin = grid.margin();
    return Map.of(
        "title",
        puzzle.metadata().title(),
        "author",
        puzzle.metadata().author(),
        "rules",
        !puzzle.metadata().rules().isEmpty(),
        "rows",
        grid.rows() + margin.top() + margin.bottom(),
        "cols",
        grid.cols() + margin.left() + margin.right(),
        "givens",
        puzzle.givens().size(),
        "solution",
        String.join("", puzzle.solution().digits().values()),
        "fog",
        puzzle.fog() != null,
        "cells",
        grid.cells().size());
  }

  @Test
  void penpaAnswerKeysAreRebuiltByteForByteOrWarnedOf() {
    List<String> checked =
        Corpus.rows("penpa").stream()
            .map(Corpus::link)
            .filter(link -> link.contains("m=solve") && !Samples.answerKey(link).isEmpty())
            .toList();
    List<String> changed =
        checked.stream()
            .filter(
                link ->
                    !Samples.answerKey(Pangrid.write(Pangrid.read(link), Format.PENPA).text())
                        .equals(Samples.answerKey(link)))
            .toList();
    assertThat(changed.size()).isLessThanOrEqualTo(checked.size() * 2 / 100);
    assertThat(changed)
        .allSatisfy(
            link ->
                assertThat(Samples.warnings(link)).extracting(Warning::what).contains("solution"));
  }
}
