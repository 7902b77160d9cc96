package io.github.pangrid.format.penpa.read;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.answer.AnswerKey;
import io.github.pangrid.format.penpa.answer.CheckedSymbol;
import io.github.pangrid.format.penpa.answer.LetterCase;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.format.penpa.wire.LayerJson;
import io.github.pangrid.format.penpa.wire.PenpaFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.MissingNode;

/** Turns a link's answer check back into the answer layers that would pass it. */
final class AnswerKeyReader {

  private static final JsonNode DARK = IntNode.valueOf(1);

  private final PenpaFile file;
  private final Points points;
  private final Notes notes;
  private boolean eitherCase;

  AnswerKeyReader(PenpaFile file, Notes notes) {
    this.file = file;
    this.notes = notes;
    points = file.board().points();
  }

  /** One layer, or where any one list is enough, one for each list. */
  List<ObjectLayer> read() {
    if (file.answerKey().isEmpty()) {
      return List.of();
    }
    JsonNode lists;
    try {
      lists = Json.parse(file.answerKey());
    } catch (Json.Malformed e) {
      lists = MissingNode.getInstance();
    }
    if (!lists.isArray() || !Lenient.items(lists).stream().allMatch(JsonNode::isArray)) {
      notes.cannotHold("solution", "The link's answer check (&a=) is corrupt, and is left out.");
      return List.of();
    }
    List<String> options = file.options();
    AnswerKey key =
        new AnswerKey(file.question(), file.board(), file.texts().tags(), file.version());
    List<List<String>> stored = Lenient.items(lists).stream().map(Lenient::texts).toList();
    if (stored.stream().allMatch(List::isEmpty)) {
      notes.warn("solution", "The link's answer check holds no answer: it expects an empty board.");
      return List.of();
    }
    if (!AnswerKey.isEither(options)) {
      return List.of(passing(stored, sixKinds(options), layer -> key.all(layer, options)));
    }
    List<ObjectLayer> layers = new ArrayList<>();
    Set<List<String>> respelled = new HashSet<>();
    for (List<String> entries : stored) {
      if (layers.size() >= options.size() && respelled.contains(entries)) {
        eitherCase = true;
        continue;
      }
      LetterCase.otherSpellings(entries).forEach(respelled::add);
      String kind =
          options.get(Math.min(layers.size(), options.size() - 1)).substring(AnswerKey.OR.length());
      layers.add(
          passing(List.of(entries), List.of(kind), layer -> List.of(key.entries(layer, kind))));
    }
    return layers;
  }

  /** How the check that has been read is set up, as {@link Extras#CHECK} keeps it. */
  List<String> settings() {
    List<String> settings = new ArrayList<>(file.options());
    if (settings.isEmpty() || eitherCase) {
      settings.add(eitherCase ? Extras.EITHER_CASE : Extras.EVERYTHING);
    }
    return settings;
  }

  /** The layer of those entries that today's app would make of it again. */
  private ObjectLayer passing(
      List<List<String>> stored,
      List<String> kinds,
      Function<ObjectLayer, List<List<String>>> check) {
    ObjectLayer asStored = layer(stored, kinds);
    List<List<String>> made = check.apply(asStored);
    if (made.equals(stored)) {
      return asStored;
    }
    String fault = "Penpa+ 3.2.3 would accept no answer for this link's check. ";
    if (entryCount(made) < entryCount(stored)) {
      notes.cannotHold("solution", fault + "The entries that it cannot count are left out.");
    } else {
      notes.warn("solution", fault + "The solution is kept.");
    }
    return layer(made, kinds);
  }

  private static int entryCount(List<List<String>> lists) {
    return lists.stream().mapToInt(list -> Set.copyOf(list).size()).sum();
  }

  private ObjectLayer layer(List<List<String>> lists, List<String> kinds) {
    ObjectLayer layer = new ObjectLayer();
    for (int i = 0; i < Math.min(lists.size(), kinds.size()); i++) {
      for (String entry : lists.get(i)) {
        add(layer, kinds.get(i), entry);
      }
    }
    return layer;
  }

  private static List<String> sixKinds(List<String> options) {
    UnaryOperator<String> exactIfTicked =
        kind -> options.contains(kind + AnswerKey.EXACT) ? kind + AnswerKey.EXACT : kind;
    boolean onlySquares =
        options.contains("square")
            && !options.contains("surface")
            && !options.contains(AnswerKey.EXACT_SHADING);
    return List.of(
        onlySquares ? "square" : exactIfTicked.apply("surface"),
        exactIfTicked.apply("loopline"),
        exactIfTicked.apply("loopedge"),
        "wall",
        "number",
        "symbol");
  }

  private void add(ObjectLayer layer, String kind, String entry) {
    String[] parts = entry.split(",", 2);
    String rest = parts.length > 1 ? parts[1] : "";
    int point = LayerJson.pointsOf(parts[0]).get(0);
    if (points.spot(point) == null) {
      return;
    }
    boolean exact = kind.endsWith(AnswerKey.EXACT);
    JsonNode colors = exact ? Json.array(integers(rest), IntNode::valueOf) : DARK;
    Element element = AnswerKey.element(kind);
    switch (element) {
      case SURFACE -> layer.add(element, Item.at(point, colors, null));
      case NUMBER -> addNumber(layer, point, rest);
      case SYMBOL ->
          CheckedSymbol.read(kind, point, rest).ifPresent(item -> layer.add(element, item));
      default -> addSegment(layer, element, point, integers(rest), exact);
    }
  }

  private static List<Integer> integers(String list) {
    return Stream.of(list.split(",", -1))
        .map(part -> (int) Lenient.number(part, Points.NONE))
        .toList();
  }

  private void addNumber(ObjectLayer layer, int point, String text) {
    boolean inCorner =
        points.isForSmallText(point) && file.texts().tags().contains(AnswerKey.TIGHT_FIT);
    layer.addText(point, text, TextStyles.BLUE, inCorner ? TextStyles.CORNER : TextStyles.NORMAL);
  }

  private void addSegment(
      ObjectLayer layer, Element element, int from, List<Integer> more, boolean exact) {
    int stated = more.size() > 1 ? more.get(1) : 1;
    int style = exact ? stated : AnswerKey.COUNTED_LINES.get(stated == 2 ? 1 : 0);
    if (points.spot(more.get(0)) != null) {
      layer.add(element, Item.between(List.of(from, more.get(0)), style, null));
    }
  }
}
