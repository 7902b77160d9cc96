package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.penpa.answer.AnswerKey;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Ruling;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes a link's payload and parameters. The base64 stays raw, since the app decodes no percent.
 */
public final class LinkText {
  private static final String UNUSED = "\"x\"";

  private LinkText() {}

  public static String of(PenpaFile file) {
    boolean solving = file.mode() == PenpaFile.Mode.SOLVE;
    boolean saved = file.mode() == PenpaFile.Mode.SOLVE_IN_PROGRESS;
    Function<String, JsonNode> setting =
        key -> file.settings().getOrDefault(key, MissingNode.getInstance());
    boolean either = AnswerKey.isEither(file.options());
    String allOptions = boxes(either ? List.of() : file.options());
    boolean customColors =
        Stream.of(file.question(), file.answer())
            .flatMap(ObjectLayer::everything)
            .anyMatch(item -> !item.colors().isEmpty());
    JsonNode spaces = setting.apply(Extras.SPACES);
    Version version = neededVersion(file);
    List<String> lines =
        List.of(
            header(file, either, Lenient.isTruthy(setting.apply(Extras.EDGE_INPUT))),
            Json.write(spaces.isArray() ? spaces : Extras.usualSpaces(file.board())),
            modes(file.board().grid().ruling(), setting.apply(Extras.TOOL), solving),
            LayerJson.objects(file.question()),
            solving ? "" : LayerJson.objects(file.answer()),
            cells(file.board()),
            Json.write(Json.strings(Lenient.texts(setting.apply(Extras.TABS)))),
            saved ? "0:0:0:0:0" : allOptions,
            saved ? allOptions : UNUSED,
            Lenient.isTruthy(setting.apply(Extras.CONTEST)) ? "\"comp\"" : UNUSED,
            "[" + joined(version.major(), version.minor(), version.patch()) + "]",
            "",
            UNUSED,
            customColors ? "1" : "0",
            LayerJson.customColors(file.question()),
            solving ? "x" : LayerJson.customColors(file.answer()),
            boxes(either ? file.options() : List.of()),
            Json.write(Json.strings(file.texts().tags())),
            Escapes.writeLong(file.texts().get(Metadata.Field.SUCCESS_MESSAGE)));
    return "https://swaroopg92.github.io/penpa-edit/#m="
        + (solving ? "solve" : "edit")
        + "&p="
        + Deflate.compress(Escapes.protect(String.join("\n", lines)))
        + (saved ? "&l=solvedup" : "")
        + (file.answerKey().isEmpty() ? "" : "&a=" + Deflate.compress(file.answerKey()));
  }

  /** The app draws and checks by the version that a link states, so an older one stays. */
  private static Version neededVersion(PenpaFile file) {
    Header header = file.board().header();
    Points points = file.board().points();
    if (header.isSquare() || header.is("hex") || !file.version().equals(Version.CURRENT)) {
      return file.version();
    }
    List<ObjectLayer> layers = List.of(file.question(), file.answer());
    boolean needed =
        points.isNew(file.view().center())
            || layers.stream().anyMatch(layer -> !layer.all(Element.CAGE).isEmpty())
            || layers.stream()
                .flatMap(ObjectLayer::everything)
                .flatMap(item -> item.points().stream())
                .anyMatch(points::isNew);
    return needed ? Version.CAGES_EVERYWHERE : file.version();
  }

  private static String header(PenpaFile file, boolean either, boolean edgeInput) {
    Header header = file.board().header();
    Viewport view = file.view();
    Metadata texts = file.texts();
    String size = joined(header.type(), header.nx(), header.ny(), header.cellSize());
    String turn = joined(header.rotation(), header.flipX() ? -1 : 1, header.flipY() ? -1 : 1);
    String canvas = joined(view.width(), view.height(), view.center(), view.center());
    String fields =
        joined(
            size,
            turn,
            canvas,
            "0,0,0,0",
            Escapes.writeShort(texts.title(), PenpaText.TITLE),
            Escapes.writeShort(texts.author(), PenpaText.AUTHOR),
            Escapes.writeAddress(texts.get(Metadata.Field.URL)),
            Escapes.writeLong(texts.rules()),
            edgeInput ? "ON" : "OFF",
            either);
    return file.image().isObject()
        ? joined(fields, Deflate.compress(Json.write(file.image())))
        : fields;
  }

  private static String joined(Object... fields) {
    return Stream.of(fields).map(String::valueOf).collect(Collectors.joining(","));
  }

  private static String modes(Ruling ruling, JsonNode tool, boolean solving) {
    JsonNode grid = Json.strings(GridSettings.of(ruling));
    if (solving) {
      return Json.write(grid) + "~" + Json.write(tool.path(0)) + "~" + Json.write(tool.path(1));
    }
    ObjectNode modes = Json.object().set("grid", grid);
    modes
        .putObject("pu_a")
        .set("edit_mode", tool.path(0))
        .set(Lenient.text(tool.path(0)), tool.path(1));
    return Json.write(modes);
  }

  private static String cells(Board board) {
    ArrayNode steps = Json.array();
    int previous = 0;
    for (int cell : new TreeSet<>(board.numbers(board.grid().cells()))) {
      steps.add(cell - previous);
      previous = cell;
    }
    return Json.write(steps);
  }

  private static String boxes(List<String> ticked) {
    ObjectNode boxes = Json.object();
    ticked.forEach(option -> boxes.put(PenpaText.BOX + option, true));
    return Json.write(boxes);
  }
}
