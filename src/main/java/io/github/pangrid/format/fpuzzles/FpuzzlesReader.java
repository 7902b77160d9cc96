package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.constraint.Groups;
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
import io.github.pangrid.model.Clue;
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
public final class FpuzzlesReader implements PuzzleReader {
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
    Fields fields = new Fields(document.requireJson(), notes);
    CellReader cells = new CellReader(fields.take("size"), fields.take("grid"), notes);
    PlayerSettings settings = new PlayerSettings(document.payload().parameters());
    Grid grid = cells.grid(settings.takeLines());
    CageReader cages = new CageReader(fields, grid, notes);
    Map<String, JsonNode> inCages = cages.metadata();
    Map<String, JsonNode> metadata = takeMetadata(fields, inCages);
    List<String> negatives =
        new ArrayList<>(fields.takeList("negative").stream().map(Lenient::text).toList());
    if (negatives.removeIf("foglight"::equals)) {
      cages.light(List.of(), false);
    }
    JsonNode triggers = fields.take("triggereffect");
    Fog fog =
        PlayerFields.fog(
            cages.lit(), triggers.isEmpty() ? MissingNode.getInstance() : triggers, grid, notes);

    List<Annotation> annotations =
        new ArrayList<>(
            Stream.concat(rules(fields, metadata, grid).stream(), negativeRules(negatives, notes))
                .map(Annotation::new)
                .toList());
    annotations.addAll(cages.cages());
    CosmeticReader cosmetics = new CosmeticReader(fields, grid.rows(), notes);
    annotations.addAll(new ClueReader(fields, grid, cosmetics, notes).read(cells));
    List<Mark> marks = new ArrayList<>(cosmetics.marks());
    ObjectNode hiddenImage = Json.object();
    if (PlayerImage.isHidden(metadata, settings)) {
      // An f-puzzles address has no settings, so under its usual keys it would show again.
      PlayerImage.KEYS.stream()
          .filter(metadata::containsKey)
          .forEach(key -> hiddenImage.set(key, metadata.remove(key)));
    }
    PlayerImage.take(metadata, marks, () -> extent(grid, marks), fog != null, notes);

    Map<Cell, String> givens = cells.values(true);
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
    addEntries(puzzle, inMetadata.isEmpty() ? stated : inMetadata, cells, grid);
    Map<String, JsonNode> extras = fields.rest();
    extras.put("metadata", Json.object().setAll(metadata));
    extras.put("hiddenImage", hiddenImage);
    extras.put(CAGE_METADATA, Json.object().setAll(inCages));
    return puzzle.extras(Keys.TARGET.asExtras(fields.rest())).build();
  }

  private static Map<String, JsonNode> takeMetadata(Fields fields, Map<String, JsonNode> inCages) {
    Map<String, JsonNode> metadata = new TreeMap<>();
    fields
        .take("metadata")
        .properties()
        .forEach(field -> metadata.put(field.getKey(), field.getValue()));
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

  private static List<Clue> rules(Fields fields, Map<String, JsonNode> metadata, Grid grid) {
    List<Clue> rules = new ArrayList<>();
    if (!Lenient.isTruthy(PlayerFields.take(metadata, "norowcol"))) {
      rules.add(Groups.wholeBoard(grid));
    }
    if (!grid.regions().isEmpty()) {
      rules.add(Clue.Global.DISTINCT_REGIONS);
    }
    for (Keys.Row<Clue.Global> row : Keys.FLAGS) {
      boolean inMetadata = Lenient.text(PlayerFields.take(metadata, row.key())).equals("true");
      if (Lenient.isTruthy(fields.take(row.key())) || inMetadata) {
        rules.add(row.kind());
      }
    }
    return rules;
  }

  private static Stream<Clue> negativeRules(List<String> names, Notes notes) {
    for (String name : names) {
      if (Keys.kind(Keys.NEGATIVES, name).isEmpty()) {
        notes.cannotHold(
            "negative",
            "The rule that all \"" + name + "\" clues are given is unknown, and is left out.");
      }
    }
    return Keys.NEGATIVES.stream()
        .filter(row -> names.stream().anyMatch(row.key()::equalsIgnoreCase))
        .map(Keys.Row::kind);
  }

  /** f-puzzles.com shows a link's own texts, and SudokuPad those in its metadata. */
  private static Metadata takeTexts(
      Fields fields, Map<String, JsonNode> metadata, Grid grid, Notes notes) {
    BinaryOperator<String> either =
        (key, inMetadata) -> {
          String other = PlayerFields.takeLines(metadata, inMetadata).strip();
          String own = Lenient.text(fields.take(key));
          if (own.isBlank() || own.replace("\\n", "\n").contains(other)) {
            return own.isBlank() ? other : own;
          }
          if (key.equals("ruleset")) {
            return other.contains(own.strip()) ? other : own + "\n\n" + other;
          }
          notes.cannotHold(
              key, "The link's metadata has a second \"" + key + "\", which is left out.");
          return own;
        };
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

  private static Solution solution(
      JsonNode stated, Grid grid, Map<Cell, String> givens, Notes notes) {
    String text = Lenient.text(stated);
    List<String> entries =
        text.contains(",")
            ? List.of(text.split(",", -1))
            : text.codePoints().mapToObj(Character::toString).toList();
    return DigitCheck.fitted(
        stated.isArray() ? Lenient.texts(stated) : entries, grid, givens, notes);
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
