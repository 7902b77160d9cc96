package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Json;
import io.github.pangrid.format.Loose;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PlayerFields;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.Box;
import io.github.pangrid.notation.recognise.Dialect;
import io.github.pangrid.rules.Groups;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Reads f-puzzles links, on whichever host they open, and their decoded JSON. */
public final class FpuzzlesReader implements PuzzleReader {
  /** Where a puzzle's extras keep the metadata that came in cages. */
  static final String CAGE_METADATA = "cageMetadata";

  @Override
  public boolean accepts(Document document) {
    return document.json().path("grid").isArray();
  }

  @Override
  public Dialect dialect() {
    return new Dialect(true, true);
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    JsonNode root = document.requireJson();
    Fields fields = new Fields(root);
    CellReader cells = new CellReader(fields.take("size"), fields.take("grid"));
    Grid grid = cells.grid();
    Set<String> areaTwins =
        Keys.AREAS.stream()
            .filter(row -> !row.isNative() && !root.path(row.key()).isEmpty())
            .map(Keys.Row::twin)
            .collect(Collectors.toSet());
    CageReader cages = new CageReader(fields, grid, areaTwins, notes);
    Map<String, JsonNode> inCages = cages.metadata();
    Map<String, JsonNode> metadata = takeMetadata(fields, inCages);
    List<String> negatives = Loose.texts(fields.take("negative"));
    if (negatives.contains("foglight") || inCages.containsKey("foglight")) {
      cages.light(
          PlayerFields.cells(Loose.text(PlayerFields.take(inCages, "foglight")), grid), false);
    }

    List<Annotation> annotations =
        new ArrayList<>(
            rules(fields, negatives, metadata, grid).stream().map(Annotation::new).toList());
    annotations.addAll(cages.cages());
    CosmeticReader cosmetics = new CosmeticReader(fields, grid.rows(), notes);
    annotations.addAll(new ClueReader(fields, grid, cosmetics, notes).read(cells));
    List<Mark> marks = new ArrayList<>(cosmetics.marks());
    PlayerFields.takeImage(metadata, () -> extent(grid, marks))
        .ifPresent(image -> marks.add(new Mark(image, Layer.BACKGROUND)));

    Puzzle.Builder puzzle =
        Puzzle.builder(grid)
            .givens(cells.values(true))
            .pencilMarks(cells.pencilMarks())
            .annotations(annotations)
            .marks(marks)
            .fog(PlayerFields.fog(cages.lit(), fields.take("triggereffect"), grid, notes))
            .metadata(takeTexts(fields, metadata));
    JsonNode inMetadata = PlayerFields.take(metadata, "solution");
    JsonNode stated = fields.take("solution");
    addEntries(
        puzzle, solution(stated.isMissingNode() ? inMetadata : stated, grid, notes), cells, grid);
    Map<String, JsonNode> extras = fields.rest();
    extras.put("metadata", Json.object().setAll(metadata));
    extras.put(CAGE_METADATA, Json.object().setAll(inCages));
    return puzzle.extras(Keys.TARGET.asExtras(fields.rest())).build();
  }

  private static Map<String, JsonNode> takeMetadata(Fields fields, Map<String, JsonNode> inCages) {
    Map<String, JsonNode> metadata = new TreeMap<>();
    fields
        .take("metadata")
        .properties()
        .forEach(field -> metadata.put(field.getKey(), field.getValue()));
    for (String key :
        List.of(
            "title",
            "author",
            "rules",
            "msgcorrect",
            "solution",
            "antiknight",
            "antiking",
            "bgimage",
            "bgimageopacity")) {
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

  private static List<Clue> rules(
      Fields fields, List<String> negatives, Map<String, JsonNode> metadata, Grid grid) {
    List<Clue> rules = new ArrayList<>();
    if (!Loose.isTruthy(PlayerFields.take(metadata, "norowcol"))) {
      rules.add(Groups.wholeBoard(grid));
    }
    if (!grid.regions().isEmpty()) {
      rules.add(Clue.Global.DISTINCT_REGIONS);
    }
    for (Keys.Row<Clue.Global> row : Keys.FLAGS) {
      boolean inMetadata = Loose.text(PlayerFields.take(metadata, row.key())).equals("true");
      if (Loose.isTruthy(fields.take(row.key())) || inMetadata) {
        rules.add(row.kind());
      }
    }
    Keys.NEGATIVES.stream()
        .filter(row -> negatives.contains(row.key()))
        .forEach(row -> rules.add(row.kind()));
    return rules;
  }

  private static Metadata takeTexts(Fields fields, Map<String, JsonNode> metadata) {
    BinaryOperator<String> either =
        (key, inMetadata) -> {
          String fallback = PlayerFields.takeLines(metadata, inMetadata);
          String own = Loose.text(fields.take(key));
          return own.isBlank() ? fallback : own;
        };
    return Metadata.NONE
        .withTags(PlayerFields.takeTags(metadata))
        .with(Metadata.Field.TITLE, either.apply("title", "title"))
        .with(Metadata.Field.AUTHOR, either.apply("author", "author"))
        .with(Metadata.Field.RULES, either.apply("ruleset", "rules").replace("\\n", "\n"))
        .with(Metadata.Field.SUCCESS_MESSAGE, either.apply("successMessage", "msgcorrect"));
  }

  private static Solution solution(JsonNode stated, Grid grid, Notes notes) {
    String text = Loose.text(stated);
    List<String> entries =
        text.contains(",")
            ? List.of(text.split(",", -1))
            : text.codePoints().mapToObj(Character::toString).toList();
    return DigitCheck.read(
        stated.isArray() ? Loose.texts(stated) : entries, grid.cells(), grid, notes);
  }

  /**
   * Digits that are not givens are the solution if they fill the grid, and else someone's progress.
   */
  private static void addEntries(
      Puzzle.Builder puzzle, Solution stated, CellReader cells, Grid grid) {
    Map<Cell, String> entered = cells.values(false);
    Map<Cell, String> all = cells.values(true);
    all.putAll(entered);
    boolean isAnswer =
        !entered.isEmpty()
            && all.size() == grid.rows() * grid.cols()
            && (stated.isEmpty() || stated.digits().equals(all));
    puzzle
        .solution(isAnswer ? Solution.ofDigits(all) : stated)
        .progress(
            Solution.builder()
                .digits(isAnswer ? Map.of() : entered)
                .shading(cells.shading("highlight"))
                .build());
  }
}
