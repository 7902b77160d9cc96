package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

@EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
class VerificationCorpusTest {
  private static final List<Format> TARGETS =
      Stream.of(Format.values()).filter(Format::isLink).toList();
  private static final WriteOptions VERIFIED = WriteOptions.DEFAULTS.withVerification(true);

  @Test
  void noLinkDiffersFromItsPuzzleInSilence() {
    List<JsonNode> rows =
        Stream.of("fpuzzles", "sudokupad", "penpa", "sudokumaker")
            .flatMap(name -> Corpus.rows(name).stream())
            .toList();
    Map<Format, LongAdder> written =
        TARGETS.stream().collect(Collectors.toMap(target -> target, target -> new LongAdder()));

    List<String> findings =
        rows.parallelStream().flatMap(row -> findings(row, written).stream()).toList();

    assertThat(findings).withFailMessage(() -> String.join("\n", findings)).isEmpty();
    assertThat(written)
        .allSatisfy((target, count) -> assertThat(count.sum()).as(target.id()).isPositive());
  }

  /** The first for each tool that can hold the puzzle. */
  private static List<String> findings(JsonNode row, Map<Format, LongAdder> written) {
    Puzzle puzzle = Pangrid.read(Corpus.link(row));
    List<String> findings = new ArrayList<>();
    for (Format target : TARGETS) {
      try {
        Pangrid.write(puzzle, target, VERIFIED).losses().stream()
            .filter(loss -> loss.message().startsWith("Read back"))
            .findFirst()
            .ifPresent(
                loss ->
                    findings.add(
                        "%s to %s at %s: %s"
                            .formatted(
                                row.path("id").asString(),
                                target,
                                loss.cells().stream().limit(3).toList(),
                                loss.message())));
        written.get(target).increment();
      } catch (PangridException refusal) {
        // Only the writer may refuse. A link that cannot be read again is a fault.
        assertThatThrownBy(() -> Pangrid.write(puzzle, target)).hasMessage(refusal.getMessage());
      }
    }
    return findings;
  }
}
