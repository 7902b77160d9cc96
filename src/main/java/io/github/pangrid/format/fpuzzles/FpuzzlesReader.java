package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.PlayerImage;
import io.github.pangrid.format.PlayerSettings;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads f-puzzles links, on whichever host they open, and their decoded JSON. */
final class FpuzzlesReader implements PuzzleReader {
  /** Where a puzzle's extras keep the metadata that came in cages. */
  static final String CAGE_METADATA = "cageMetadata";

  private static final List<String> READ_FROM_CAGES =
      List.of("title", "author", "rules", "msgcorrect", "solution", "antiknight", "antiking");

  @Override
  public boolean accepts(Document document) {
    return document.json().path("grid").isArray();
  }

  @Override
  public Dialect dialect() {
    return new Dialect(Dialect.SudokuRules.STATED, Dialect.Drawing.OVER_CLUES);
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    LinkFields fields = new LinkFields(document.requireJson(), notes);
    CellReader cells = new CellReader(fields, notes);
    PlayerSettings settings = new PlayerSettings(document.payload().parameters());
    Grid grid = cells.grid(settings.takeLines());
    CageReader cages = new CageReader(fields, grid, notes);
    Map<String, JsonNode> inCages = cages.metadata();
    Map<String, JsonNode> metadata = takeMetadata(fields, inCages);
    List<String> negatives = new ArrayList<>(fields.takeTexts(Words.NEGATIVE));
    if (negatives.removeIf("foglight"::equals)) {
      cages.light(List.of());
    }
    JsonNode triggers = fields.take("triggereffect");
    Fog fog =
        PlayerFields.fog(
            cages.lit(), triggers.isEmpty() ? MissingNode.getInstance() : triggers, grid, notes);

    List<Annotation> annotations = ClueReader.rules(fields, metadata, negatives, grid);
    CosmeticReader cosmetics = new CosmeticReader(fields, grid.rows(), notes);
    List<Annotation> clues = new ClueReader(fields, grid, cosmetics, notes).read(cells);
    List<Mark> marks = cosmetics.marks();
    annotations.addAll(cages.cagesAmong(marks));
    // In the order of writing, so that a link comes back the same.
    annotations.addAll(ArrowOrder.sorted(clues));
    ObjectNode hiddenImage = Json.object();
    if (PlayerImage.isHidden(metadata, settings)) {
      // An f-puzzles address has no settings, so under its usual keys it would show again.
      PlayerImage.KEYS.stream()
          .filter(metadata::containsKey)
          .forEach(key -> hiddenImage.set(key, metadata.remove(key)));
    }
    PlayerImage.take(metadata, marks, () -> extent(grid, marks), fog != null, notes);

    Map<Cell, String> givens = cells.givens();
    Puzzle.Builder puzzle =
        Puzzle.builder(grid)
            .givens(givens)
            .pencilMarks(PlayerFields.shown(cells.pencilMarks(), givens, fog))
            .annotations(annotations)
            .marks(marks)
            .fog(fog)
            .metadata(takeTexts(fields, metadata, grid, notes));
    Solution stated = solution(fields.take("solution"), grid, givens, notes);
    Solution inMetadata = solution(PlayerFields.take(metadata, "solution"), grid, givens, notes);
    if (!stated.isEmpty() && !inMetadata.isEmpty() && !stated.equals(inMetadata)) {
      notes.cannotHold(
          "solution",
          "The link holds two solutions. The one that SudokuPad does not check is left out.");
    }
    cells.addEntries(puzzle, inMetadata.isEmpty() ? stated : inMetadata);
    Map<String, JsonNode> extras =
        Map.of(
            "metadata",
            Json.object().setAll(metadata),
            "hiddenImage",
            hiddenImage,
            CAGE_METADATA,
            Json.object().setAll(inCages));
    return puzzle.extras(Words.TARGET.asExtras(fields.restWith(extras))).build();
  }

  private static Map<String, JsonNode> takeMetadata(
      LinkFields fields, Map<String, JsonNode> inCages) {
    Map<String, JsonNode> metadata = new TreeMap<>();
    fields.take("metadata").forEachEntry(metadata::put);
    for (String key : Stream.concat(READ_FROM_CAGES.stream(), PlayerImage.KEYS.stream()).toList()) {
      Optional.ofNullable(inCages.remove(key)).ifPresent(value -> metadata.putIfAbsent(key, value));
    }
    return metadata;
  }

  static Box extent(Grid grid, List<Mark> marks) {
    return marks.stream()
        .filter(mark -> !(mark.figure() instanceof Image))
        .map(mark -> Box.of(mark.figure()))
        .reduce(Box.of(grid), Box::with);
  }

  /** f-puzzles.com shows a link's own texts, and SudokuPad those in its metadata. */
  private static Metadata takeTexts(
      LinkFields fields, Map<String, JsonNode> metadata, Grid grid, Notes notes) {
    BinaryOperator<String> either =
        (key, inMetadata) ->
            eitherText(
                key,
                Lenient.text(fields.take(key)),
                PlayerFields.takeLines(metadata, inMetadata).strip(),
                notes);
    return Metadata.NONE
        .withTags(PlayerFields.takeTags(metadata))
        .with(Metadata.Field.TITLE, either.apply("title", "title"))
        .with(Metadata.Field.AUTHOR, either.apply("author", "author"))
        .with(
            Metadata.Field.RULES,
            PlayerFields.withPartRules(
                either.apply("ruleset", "rules").replace("\\n", "\n"), metadata, grid))
        .with(Metadata.Field.SUCCESS_MESSAGE, either.apply("successMessage", "msgcorrect"));
  }

  private static String eitherText(String key, String own, String other, Notes notes) {
    if (own.isBlank()) {
      return other;
    } else if (own.replace("\\n", "\n").contains(other)) {
      return own;
    } else if (key.equals("ruleset")) {
      return other.contains(own.strip()) ? other : own + "\n\n" + other;
    }
    notes.cannotHold(key, "The link's metadata has a second \"" + key + "\", which is left out.");
    return own;
  }

  private static Solution solution(
      JsonNode stated, Grid grid, Map<Cell, String> givens, Notes notes) {
    String text = Lenient.text(stated);
    List<String> entries =
        text.contains(",") ? List.of(text.split(",", -1)) : DigitCheck.entries(text);
    return DigitCheck.fitted(
        stated.isArray() ? Lenient.texts(stated) : entries, grid, givens, notes);
  }
}
