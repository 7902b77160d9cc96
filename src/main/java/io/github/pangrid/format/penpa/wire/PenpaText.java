package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.answer.AnswerKey;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.link.Payload;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.MissingNode;

/** Reads a payload: a line of comma-separated fields, then up to 18 lines that are mostly JSON. */
public final class PenpaText {
  static final String TITLE = "Title: ";
  static final String AUTHOR = "Author: ";

  /** What stands before an option's name, in the key of its box. */
  static final String BOX = "sol_";

  private static final int REQUIRED_LINES = 6;
  private static final String NO_REPLAY = "penpaerror";

  private final List<String> lines = new ArrayList<>();
  private final List<String> fields;
  private final Version version;
  private final Notes notes;

  private PenpaText(String body, Notes notes) {
    this.notes = notes;
    lines.addAll(List.of(body.replace("\r\n", "\n").split("\n", 20)));
    if (lines.size() < REQUIRED_LINES) {
      throw new PangridException(
          "the Penpa+ puzzle looks cut short: it has "
              + lines.size()
              + " lines, and needs "
              + REQUIRED_LINES);
    }
    JsonNode stated = json(10);
    version =
        new Version(
            Lenient.integer(stated.path(0), 0),
            Lenient.integer(stated.path(1), 0),
            Lenient.integer(stated.path(2), 0));
    for (int i = 0; i < lines.size(); i++) {
      lines.set(
          i, Escapes.expand(lines.get(i), (i == 0 || i == 18) && version.isUpTo(Version.RAW_Z)));
    }
    fields = List.of(lines.get(0).split(",", -1));
  }

  public static PenpaFile read(Payload payload, Notes notes) {
    Map<String, String> parameters = payload.parameters();
    if (parameters.containsKey("r") && !parameters.get("r").contains(NO_REPLAY)) {
      notes.cannotHold("replay", "The link's replay of a solve is left out.");
    }
    PenpaFile.Mode mode = modeOf(parameters);
    if (!payload.body().isEmpty() && Character.isDigit(payload.body().charAt(0))) {
      return FirstVersion.read(payload.body(), mode, notes);
    }
    return new PenpaText(payload.body(), notes).read(mode, payload);
  }

  private static PenpaFile.Mode modeOf(Map<String, String> parameters) {
    if ("solve".equals(parameters.get("m"))) {
      return PenpaFile.Mode.SOLVE;
    }
    return "solvedup".equals(parameters.get("l"))
        ? PenpaFile.Mode.SOLVE_IN_PROGRESS
        : PenpaFile.Mode.EDIT;
  }

  private PenpaFile read(PenpaFile.Mode mode, Payload payload) {
    if (!version.isUpTo(Version.NEWEST_KNOWN)) {
      notes.warn(
          "version",
          "The link is from Penpa+ %s, and pangrid knows it up to %s: compare the result with the original."
              .formatted(version, Version.NEWEST_KNOWN));
    }
    boolean checked = !payload.parameters().getOrDefault("a", "").isEmpty();
    Header header =
        new Header(
            field(0), number(1), number(2), number(3), number(4), number(5) == -1, number(6) == -1);
    List<Integer> cells = cells();
    Board bare = Board.of(header, cells);
    if (bare.cells(cells).size() < cells.size()) {
      notes.cannotHold("grid", "A cell that lies beyond the edge of this board is left out.");
    }
    String[] solveLine = line(2).split("~", -1);
    boolean hasModes = line(2).startsWith("{");
    JsonNode storedModes = json(11);
    JsonNode modes = storedModes.isObject() || !hasModes ? storedModes : json(2);
    Board board =
        GridSettings.ruled(
            bare, Lenient.texts(hasModes ? modes.path("grid") : parse(solveLine[0], 2)));
    Viewport view = view(board);
    boolean customColors = Set.of("1", "\"true\"").contains(line(13));
    LayerJson layers =
        new LayerJson(board.points(), view.shows(board.points()), customColors, notes);
    ObjectLayer question = layers.read(required(3), json(14));
    ObjectLayer answer =
        layers.read(mode == PenpaFile.Mode.SOLVE ? MissingNode.getInstance() : json(4), json(15));
    if (mode == PenpaFile.Mode.EDIT && answer.isEmpty() && checked) {
      notes.cannotHold(
          "solution",
          "The answer check (&a=) of an edit link is left out, as it is in Penpa+. Use the link"
              + " for solving.");
    }
    Map<String, JsonNode> settings = settings(tool(solveLine, modes));
    return new PenpaFile(
        mode,
        board,
        view,
        texts(),
        question,
        answer,
        mode == PenpaFile.Mode.EDIT || !checked ? "" : answerKey(payload),
        options(mode),
        version,
        image(),
        settings);
  }

  private Viewport view(Board board) {
    Points points = board.points();
    if (points.spot(number(9)) == null || number(7) < 1 || number(8) < 1) {
      return Viewport.around(Box.of(board.grid()).grown(3), points);
    }
    Viewport own = new Viewport(number(9), number(7), number(8));
    // Older releases fail on a middle that they lack, which is no reason to need a newer one.
    return points.isNew(own.center()) ? Viewport.around(own.box(points), points) : own;
  }

  /** The first cell's number, then differences. */
  private List<Integer> cells() {
    List<Integer> cells = new ArrayList<>();
    long cell = 0;
    for (JsonNode step : Lenient.items(required(5))) {
      if (step.isNumber()) {
        cell += Lenient.integer(step, 0);
        cells.add(cell == (int) cell ? (int) cell : Points.NONE);
      }
    }
    return cells;
  }

  private Metadata texts() {
    String message = Escapes.readLong(line(18));
    Metadata texts =
        Metadata.NONE
            .with(Metadata.Field.TITLE, Escapes.readShort(field(15), TITLE))
            .with(Metadata.Field.AUTHOR, Escapes.readShort(field(16), AUTHOR))
            .with(Metadata.Field.URL, field(17))
            .with(Metadata.Field.RULES, Escapes.readLong(field(18)))
            .with(Metadata.Field.SUCCESS_MESSAGE, line(18).equals("false") ? "" : message);
    List<String> tags = Lenient.texts(json(17));
    return texts.withTags(tags.isEmpty() ? TitleGenres.tagsFor(texts.title()) : tags);
  }

  private JsonNode tool(String[] solveLine, JsonNode modes) {
    if (solveLine.length > 2 && !line(2).startsWith("{")) {
      return Json.array().add(parse(solveLine[1], 2)).add(parse(solveLine[2], 2));
    }
    String name = Lenient.text(modes.path("pu_a").path("edit_mode"));
    return modes.path("pu_a").has(name)
        ? Json.array().add(name).add(modes.path("pu_a").path(name))
        : InputTool.SHADING;
  }

  private Map<String, JsonNode> settings(JsonNode tool) {
    Map<String, JsonNode> settings =
        new HashMap<>(Map.of(Extras.TOOL, tool, Extras.TABS, json(6), Extras.SPACES, json(1)));
    settings.put(Extras.EDGE_INPUT, BooleanNode.valueOf(Set.of("ON", "1").contains(field(19))));
    settings.put(Extras.CONTEST, BooleanNode.valueOf(line(9).contains("comp")));
    return settings;
  }

  /** Ticked boxes of the first kind win over those of the second, which start with {@code or_}. */
  private List<String> options(PenpaFile.Mode mode) {
    for (int line : new int[] {mode == PenpaFile.Mode.SOLVE_IN_PROGRESS ? 8 : 7, 16}) {
      List<String> ticked = new ArrayList<>();
      for (Map.Entry<String, JsonNode> box : json(line).properties()) {
        if (Lenient.isTruthy(box.getValue()) && box.getKey().startsWith(BOX)) {
          ticked.add(box.getKey().substring(BOX.length()));
        }
      }
      ticked.retainAll(AnswerKey.OPTIONS);
      ticked.sort(Comparator.comparingInt(AnswerKey.OPTIONS::indexOf));
      if (!ticked.isEmpty()) {
        return ticked;
      }
    }
    return List.of();
  }

  private String answerKey(Payload payload) {
    try {
      return payload.inflate("a");
    } catch (PangridException e) {
      notes.cannotHold(
          "solution", "The link's answer check (&a=) is cut short or corrupt, and is left out.");
      return "";
    }
  }

  /** A comma in the source's address shifts the fields, so the image may not be where it should. */
  private JsonNode image() {
    try {
      JsonNode image =
          field(21).length() > 8
              ? Json.parse(Deflate.decompress(field(21)))
              : MissingNode.getInstance();
      return Lenient.text(image.path("url")).isBlank() ? MissingNode.getInstance() : image;
    } catch (PangridException | Json.Malformed e) {
      notes.cannotHold("image", "The link's background image cannot be read, and is left out.");
      return MissingNode.getInstance();
    }
  }

  private String field(int index) {
    return index < fields.size() ? fields.get(index) : "";
  }

  private int number(int field) {
    return (int) Lenient.number(field(field), 0);
  }

  private String line(int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  /** A missing node where the line holds no array or object, as many that are unused do. */
  private JsonNode json(int index) {
    return line(index).startsWith("{") || line(index).startsWith("[")
        ? required(index)
        : MissingNode.getInstance();
  }

  private JsonNode required(int index) {
    return parse(line(index), index);
  }

  static JsonNode parse(String text, int line) {
    try {
      return Json.parse(text);
    } catch (Json.Malformed e) {
      throw new PangridException(
          "line " + line + " of the Penpa+ puzzle is corrupt: " + e.reason(), e);
    }
  }
}
