package io.github.pangrid.format.sudokupad;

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
import io.github.pangrid.link.Payload;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads SudokuPad links and their decoded text, plain or compact. */
final class SudokuPadReader implements PuzzleReader {
  @Override
  public boolean accepts(Document document) {
    return document.payload().kind().equals(SudokuPad.CLASSIC)
        || document.json().path("cells").isArray()
        || (document.json().isMissingNode() && CompactJson.looksLike(document.payload().body()));
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    Payload payload = document.payload();
    if (payload.kind().equals(SudokuPad.CLASSIC)) {
      return ScfReader.read(payload.body(), notes);
    }
    JsonNode root =
        document.json().isMissingNode() && CompactJson.looksLike(payload.body())
            ? CompactJson.parse(payload.body())
            : document.requireJson();
    Map<String, JsonNode> metadata = CageReader.metadata(root.path("cages"));
    root.path("metaData").forEachEntry(metadata::put);
    root.path("metadata").forEachEntry(metadata::put);
    PlayerSettings settings = new PlayerSettings(payload.parameters());
    JsonNode shape = PlayerFields.take(metadata, BoardReader.SHAPE_KEY);
    Coordinates coords =
        new Coordinates(BoardReader.grid(root, shape, settings.takeLines(), notes));
    PartReader parts = new PartReader(coords, notes, takeOldSudokuMaker(root, metadata));
    CageReader cages = new CageReader(root, coords, parts, notes);
    Fog fog = PlayerFields.fog(cages.lit(), root.path("triggereffect"), coords.grid(), notes);
    DrawingReader drawing = new DrawingReader(root, coords, parts, fog != null);
    List<Mark> marks = new ArrayList<>(drawing.read(settings.take("arrowsabovelines")));
    // A hidden image stays among the extras, together with the setting that hides it.
    if (!PlayerImage.isHidden(metadata, settings)) {
      PlayerImage.take(metadata, marks, drawing::extent, fog != null, notes);
    }
    Omissions.report(root, notes);

    Puzzle bare =
        solved(BoardReader.withCells(root, coords, fog).marks(marks).build(), metadata, notes);
    settings.takeLetterTool(bare);
    List<Annotation> rules = new ArrayList<>(cages.rules());
    rules(root, metadata, bare).forEach(rule -> rules.add(new Annotation(rule)));
    for (Diagonal diagonal : drawing.diagonals()) {
      rules.remove(new Annotation(diagonal).undrawn());
      rules.add(new Annotation(diagonal));
    }
    List<Annotation> annotations = new ArrayList<>(sorted(rules, Latin.class, Latin::from));
    annotations.addAll(sorted(rules, Clue.Global.class, rule -> rule));
    annotations.addAll(sorted(rules, Diagonal.class, Diagonal::from));
    annotations.addAll(cages.cages());
    if (SpecialDrawings.hasWindoku(root.path("underlays"), coords)) {
      SpecialDrawings.windoku().forEach(area -> annotations.add(new Annotation(area).undrawn()));
    }
    return bare.toBuilder()
        .annotations(annotations)
        .metadata(takeTexts(metadata, coords.grid()))
        .extras(extras(root, metadata, settings))
        .build();
  }

  /** The app halves even the colours with alpha in links from Sudoku Maker's first builds. */
  private static boolean takeOldSudokuMaker(JsonNode root, Map<String, JsonNode> metadata) {
    boolean named =
        metadata.remove("source", JsonNodeFactory.instance.stringNode("Sudoku Maker pre-version"));
    return named
        || (Lenient.text(root.path("id")).startsWith("sxsm_") && !metadata.containsKey("source"));
  }

  private static Puzzle solved(Puzzle puzzle, Map<String, JsonNode> metadata, Notes notes) {
    JsonNode stated = PlayerFields.take(metadata, "solution");
    String text = Lenient.text(stated);
    int cells = new Coordinates(puzzle.grid()).allCells().size();
    String fitted = text.codePointCount(0, text.length()) == cells ? text : text.strip();
    List<String> entries = stated.isArray() ? Lenient.texts(stated) : DigitCheck.entries(fitted);
    return puzzle.toBuilder()
        .solution(DigitCheck.fitted(entries, puzzle.grid(), puzzle.givens(), notes))
        .build();
  }

  /** The app assumes sudoku's rules, unless it is told otherwise or the digits break them. */
  private static List<Clue> rules(JsonNode root, Map<String, JsonNode> metadata, Puzzle puzzle) {
    Grid grid = puzzle.grid();
    Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
    List<Clue> rules = new ArrayList<>();
    List<String> insisted = Lenient.texts(PlayerFields.take(metadata, Words.INSISTED));
    Latin board = Groups.wholeBoard(grid);
    if (!PlayerFields.take(metadata, Words.NO_ROWS_AND_COLUMNS).booleanValue(false)
        && (insisted.contains(Words.ROW_OR_COLUMN) || !Groups.anyRepeats(board.groups(), digits))) {
      rules.add(board);
    }
    boolean allChecked =
        Lenient.items(root.path("cages")).stream()
            .filter(CageReader::isRegion)
            .allMatch(cage -> Lenient.isTruthy(cage.path("unique")));
    if (allChecked
        && (insisted.contains(Words.REGIONS) || BoardReader.mayHoldDistinct(grid, digits))) {
      rules.add(Clue.Global.DISTINCT_REGIONS);
    }
    List<String> notices = Lenient.texts(root.path("global"));
    Words.NOTICES.forEach(
        (rule, name) -> {
          JsonNode flag = PlayerFields.take(metadata, name);
          if (notices.contains(name)
              || (Lenient.isTruthy(flag) && !Lenient.text(flag).strip().equals("false"))) {
            rules.add(rule);
          }
        });
    return rules;
  }

  /**
   * The same rule can come in several ways, and is listed once and in one place whichever it was.
   */
  private static <C extends Clue, K extends Comparable<K>> List<Annotation> sorted(
      List<Annotation> rules, Class<C> family, Function<C, K> key) {
    return rules.stream()
        .filter(each -> family.isInstance(each.clue()))
        .distinct()
        .sorted(Comparator.comparing(each -> key.apply(family.cast(each.clue()))))
        .toList();
  }

  private static Metadata takeTexts(Map<String, JsonNode> metadata, Grid grid) {
    return Metadata.NONE
        .withTags(PlayerFields.takeTags(metadata))
        .with(Metadata.Field.TITLE, Lenient.text(PlayerFields.take(metadata, "title")))
        .with(Metadata.Field.AUTHOR, Lenient.text(PlayerFields.take(metadata, "author")))
        .with(
            Metadata.Field.RULES,
            PlayerFields.withPartRules(PlayerFields.takeLines(metadata, "rules"), metadata, grid))
        .with(Metadata.Field.SUCCESS_MESSAGE, PlayerFields.takeLines(metadata, "msgcorrect"));
  }

  private static Map<String, String> extras(
      JsonNode root, Map<String, JsonNode> metadata, PlayerSettings settings) {
    Map<String, JsonNode> extras = new HashMap<>();
    root.forEachEntry(extras::put);
    extras.keySet().removeIf(Words::isRead);
    extras.put("metadata", Json.object().setAll(metadata));
    extras.put(PlayerSettings.KEY, settings.rest());
    extras.values().removeIf(value -> value.isContainer() && value.isEmpty());
    return Words.TARGET.asExtras(extras);
  }
}
