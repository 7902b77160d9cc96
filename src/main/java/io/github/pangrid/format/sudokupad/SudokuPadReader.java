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
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads SudokuPad links and their decoded text, plain or compact. */
public final class SudokuPadReader implements PuzzleReader {
  /** The names in {@code global}, for which the app shows a notice. */
  static final Map<Clue.Global, String> NOTICES =
      new EnumMap<>(
          Map.of(
              Clue.Global.DISJOINT_GROUPS,
              "disjoint",
              Clue.Global.ANTI_KNIGHT,
              "antiknight",
              Clue.Global.ANTI_KING,
              "antiking",
              Clue.Global.NON_CONSECUTIVE,
              "nonconsecutive",
              Clue.Global.NEGATIVE_RATIO,
              "antiratio",
              Clue.Global.NEGATIVE_XV,
              "antixv"));

  private static final Set<String> READ_KEYS =
      Set.of(
          "id",
          "cellSize",
          "cells",
          "regions",
          "cages",
          "lines",
          "arrows",
          "underlays",
          "overlays",
          "metadata",
          "metaData",
          "foglight",
          "triggereffect",
          "global");

  @Override
  public boolean accepts(Document document) {
    return document.payload().envelope() == Payload.Envelope.CLASSIC
        || document.json().path("cells").isArray()
        || (document.json().isMissingNode() && Zipped.looksLike(document.payload().body()));
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    Payload payload = document.payload();
    if (payload.envelope() == Payload.Envelope.CLASSIC) {
      return Classic.read(payload.body(), notes);
    }
    JsonNode root =
        document.json().isMissingNode() && Zipped.looksLike(payload.body())
            ? Zipped.parse(payload.body())
            : document.requireJson();
    Map<String, JsonNode> metadata = CageReader.metadata(root.path("cages"));
    Stream.of("metaData", "metadata")
        .flatMap(key -> root.path(key).propertyStream())
        .forEach(field -> metadata.put(field.getKey(), field.getValue()));
    PlayerSettings settings = new PlayerSettings(payload.parameters());
    Sheet sheet =
        new Sheet(
            BoardReader.grid(
                root,
                PlayerFields.take(metadata, BoardReader.SHAPE_KEY),
                settings.takeLines(),
                notes));
    PartReader parts = new PartReader(sheet, notes, takeOldSudokuMaker(root, metadata));
    CageReader cages = new CageReader(root, sheet, parts, notes);
    Fog fog = PlayerFields.fog(cages.lit(), root.path("triggereffect"), sheet.grid(), notes);
    DrawingReader drawing = new DrawingReader(root, sheet, parts, fog != null);
    List<Mark> marks = new ArrayList<>(drawing.read(settings.take("arrowsabovelines")));
    // A hidden image stays among the extras, together with the setting that hides it.
    if (!PlayerImage.isHidden(metadata, settings)) {
      PlayerImage.take(metadata, marks, drawing::extent, fog != null, notes);
    }
    Omissions.report(root, notes);

    Puzzle bare =
        solved(BoardReader.withCells(root, sheet, fog).marks(marks).build(), metadata, notes);
    settings.takeLetterTool(bare);
    List<Annotation> annotations = new ArrayList<>(cages.annotations());
    rules(root, metadata, bare).forEach(rule -> annotations.add(new Annotation(rule)));
    for (Diagonal diagonal : drawing.diagonals()) {
      annotations.remove(new Annotation(diagonal).undrawn());
      annotations.add(new Annotation(diagonal));
    }
    if (Features.hasWindoku(root.path("underlays"), sheet)) {
      Features.windoku().forEach(area -> annotations.add(new Annotation(area).undrawn()));
    }
    return bare.toBuilder()
        .annotations(rulesFirst(annotations))
        .metadata(takeTexts(metadata, sheet.grid()))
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
    int cells = new Sheet(puzzle.grid()).allCells().size();
    String fitted = text.codePointCount(0, text.length()) == cells ? text : text.strip();
    List<String> entries =
        stated.isArray()
            ? Lenient.texts(stated)
            : fitted.codePoints().mapToObj(Character::toString).toList();
    return puzzle.toBuilder()
        .solution(DigitCheck.fitted(entries, puzzle.grid(), puzzle.givens(), notes))
        .build();
  }

  /** The app assumes sudoku's rules, unless it is told otherwise or the digits break them. */
  private static List<Clue> rules(JsonNode root, Map<String, JsonNode> metadata, Puzzle puzzle) {
    Grid grid = puzzle.grid();
    Map<Cell, String> digits = Groups.withGivens(puzzle, puzzle.solution().digits());
    List<Clue> rules = new ArrayList<>();
    Latin board = Groups.wholeBoard(grid);
    JsonNode withoutRowsAndColumns = PlayerFields.take(metadata, "norowcol");
    if (!(withoutRowsAndColumns.isBoolean() && withoutRowsAndColumns.booleanValue())
        && !Groups.anyRepeats(board.groups(), digits)) {
      rules.add(board);
    }
    boolean allChecked =
        Lenient.items(root.path("cages")).stream()
            .filter(CageReader::isRegion)
            .allMatch(cage -> Lenient.isTruthy(cage.path("unique")));
    boolean divided =
        grid.regions().stream().anyMatch(region -> region.size() < grid.rows() * grid.cols());
    if (allChecked && divided && !Groups.anyRepeats(grid.regions(), digits)) {
      rules.add(Clue.Global.DISTINCT_REGIONS);
    }
    List<String> notices = Lenient.texts(root.path("global"));
    NOTICES.forEach(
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
  private static List<Annotation> rulesFirst(List<Annotation> annotations) {
    List<Annotation> sorted = new ArrayList<>();
    Function<Class<? extends Clue>, Stream<Annotation>> ofKind =
        kind -> annotations.stream().filter(each -> kind.isInstance(each.clue())).distinct();
    ofKind
        .apply(Latin.class)
        .sorted(Comparator.comparing(each -> ((Latin) each.clue()).from()))
        .forEach(sorted::add);
    ofKind
        .apply(Clue.Global.class)
        .sorted(Comparator.comparing(each -> (Clue.Global) each.clue()))
        .forEach(sorted::add);
    ofKind
        .apply(Diagonal.class)
        .sorted(Comparator.comparing(each -> ((Diagonal) each.clue()).from()))
        .forEach(sorted::add);
    annotations.stream()
        .filter(each -> each.clue() instanceof Cage || each.clue() instanceof Area)
        .forEach(sorted::add);
    return sorted;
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
    for (Map.Entry<String, JsonNode> field : root.properties()) {
      if (!READ_KEYS.contains(field.getKey())) {
        extras.put(field.getKey(), field.getValue());
      }
    }
    extras.put("metadata", Json.object().setAll(metadata));
    extras.put(PlayerSettings.KEY, settings.rest());
    extras.values().removeIf(value -> value.isContainer() && value.isEmpty());
    return Sheet.TARGET.asExtras(extras);
  }
}
