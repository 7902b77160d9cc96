package io.github.pangrid.clue;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Golden;
import io.github.pangrid.Kinds;
import io.github.pangrid.Pangrid;
import io.github.pangrid.PuzzleSchema;
import io.github.pangrid.Samples;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Holds the catalogue complete against the model, the schema and the phrases. */
class CatalogueTest {
  private static final Path SCHEMA = Path.of("schemas/puzzle-1.schema.json");

  static List<Clue> clues() {
    return Kinds.at(new Cell(2, 2), 9).stream()
        .filter(clue -> !(clue instanceof Clue.Unknown))
        .toList();
  }

  private static List<String> types(List<Clue> clues) {
    return clues.stream().map(Clue::type).distinct().toList();
  }

  @Test
  void itHasEachKindOfTheModelUnderANameOfItsOwn() {
    assertThat(Catalogue.types()).containsExactlyInAnyOrderElementsOf(types(clues()));
    assertThat(Catalogue.types().stream().map(type -> Catalogue.traits(type).name()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theSchemaDefinesEachKindByItself() throws IOException {
    String schema = Samples.text(SCHEMA);
    Map<String, String> definitions = new HashMap<>();
    for (JsonNode branch : Json.parse(schema).at("/$defs/annotation/allOf")) {
      definitions.put(
          branch.at("/if/properties/type/const").asString(), branch.get("description").asString());
    }
    assertThat(definitions).containsOnlyKeys(Catalogue.types());
    assertThat(definitions.values()).doesNotHaveDuplicates();
    String all = "\"enum\": \\[\"latin\", [^\\]]*\\]";
    Golden.check(SCHEMA, schema.replaceFirst(all, listOf(Catalogue.types())), text -> text);
  }

  private static String listOf(List<String> types) {
    return types.stream().collect(Collectors.joining("\", \"", "\"enum\": [\"", "\"]"));
  }

  @ParameterizedTest
  @MethodSource("clues")
  void eachKindIsStoredDrawnAndCompared(Clue clue) {
    Puzzle puzzle = Samples.sudokuWith(9, clue);
    String json = Pangrid.write(puzzle, Format.JSON).text();
    assertThat(PuzzleSchema.errors(json)).isEmpty();
    assertThat(Pangrid.read(json)).isEqualTo(puzzle);
    assertThat(new Depiction(puzzle).of(new Annotation(clue)).isEmpty())
        .isNotEqualTo(Catalogue.of(clue).hasDrawing());
    assertThat(Catalogue.of(clue).facts(clue, new Surroundings(puzzle))).isNotEmpty();
  }

  @Test
  void eachKindThatTheRulesMustExplainHasPhrases() {
    Set<Finder> wordless = Set.of(Finder.NONE, Finder.STATED, Finder.FILLED_CELL, Finder.RULESET);
    assertThat(Catalogue.types())
        .filteredOn(type -> !wordless.contains(Catalogue.traits(type).finder()))
        .filteredOn(type -> !Topic.of(type).has("means"))
        .isEmpty();
  }
}
