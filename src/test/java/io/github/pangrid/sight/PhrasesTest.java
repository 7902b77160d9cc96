package io.github.pangrid.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the example sentences of {@code phrases.txt}. */
class PhrasesTest {
  record Row(String topic, String key, String text) {
    boolean isExample() {
      return key.matches("(yes|no)(:.+)?");
    }
  }

  private static List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    String topic = "";
    for (String line : Topic.lines()) {
      if (line.startsWith(" ")) {
        String[] halves = line.strip().split(" +", 2);
        rows.add(new Row(topic, halves[0], halves[1]));
      } else {
        topic = line;
      }
    }
    return rows;
  }

  static List<Row> examples() {
    return rows().stream().filter(Row::isExample).toList();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void eachExampleHolds(Row example) {
    assertThat(isFound(example)).isEqualTo(example.key().startsWith("yes"));
  }

  private static boolean isFound(Row example) {
    Topic topic = Topic.of(example.topic());
    String[] key = example.key().split(":", 2);
    if (key.length == 2) {
      assertThat(topic.has(key[1])).isTrue();
      return topic.finds(key[1], example.text());
    }
    Metadata rules = Metadata.NONE.with(Metadata.Field.RULES, example.text());
    return topic.has("means")
        ? RulesText.of(Puzzle.builder(Grid.sudoku(9)).metadata(rules).build())
            .states(example.topic())
        : topic.isMentionedIn(example.text().toLowerCase(Locale.ROOT));
  }

  @Test
  void eachTopicHasAnExample() {
    assertThat(rows().stream().map(Row::topic).distinct())
        .filteredOn(topic -> examples().stream().noneMatch(row -> row.topic().equals(topic)))
        .containsExactly("fragments");
  }

  @Test
  void eachPatternCompilesWithItsFragments() {
    assertThat(rows())
        .filteredOn(row -> !row.isExample() && !row.key().equals("words"))
        .allSatisfy(
            row ->
                assertThat(Topic.of(row.topic()).matcher(row.key(), "").pattern().pattern())
                    .doesNotContainPattern("\\{[a-z]"));
  }
}
