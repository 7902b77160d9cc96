package io.github.pangrid.format.json;

import static io.github.pangrid.format.Defaults.putUnless;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Style;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** One of the {@code annotations} of a puzzle file, and a style. */
final class AnnotationJson {
  private AnnotationJson() {}

  static Shading readShading(Field json, Grid grid) {
    return (Shading) Catalogue.find("shading").orElseThrow().read(new ClueFields(json, grid));
  }

  static Annotation read(Field json, Grid grid) {
    String type = json.get("type").text();
    Style style =
        json.get("style").or(Style.NONE, field -> field.object(AnnotationJson::readStyle));
    boolean drawn = json.get("drawn").flag(true);
    boolean inferred = json.get("inferred").flag(false);
    String id = json.get("id").textOrEmpty();
    Entry<?> entry =
        Catalogue.find(
                Normalizer.normalize(type, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT))
            .orElseGet(() -> Catalogue.unknown(type));
    return new Annotation(entry.read(new ClueFields(json, grid)), style, drawn, inferred, id);
  }

  static ObjectNode write(Annotation annotation) {
    ObjectNode json = Json.object().put("type", annotation.type());
    writeClue(annotation.clue(), json);
    Json.putFilled(json, "style", writeStyle(annotation.style()));
    putUnless(json, "drawn", annotation.drawn(), true);
    putUnless(json, "inferred", annotation.inferred(), false);
    Json.putFilled(json, "id", annotation.id());
    return json;
  }

  static ObjectNode writeClue(Clue clue, ObjectNode json) {
    Catalogue.of(clue).write(clue, new JsonSink(json));
    return json;
  }

  private record JsonSink(ObjectNode json) implements Fields.Sink {
    @Override
    public Fields.Sink put(String key, @Nullable Object value) {
      if (value != null && !List.of(false, "", List.of()).contains(value)) {
        json.set(key, node(value));
      }
      return this;
    }

    private static JsonNode node(Object value) {
      if (value instanceof List<?> items) {
        return Json.array(items, JsonSink::node);
      } else if (value instanceof Integer number) {
        return IntNode.valueOf(number);
      } else if (value instanceof Boolean flag) {
        return BooleanNode.valueOf(flag);
      }
      return StringNode.valueOf(value instanceof Named named ? named.id() : value.toString());
    }

    @Override
    public void putRest(String fields) {
      json.setAll((ObjectNode) Json.parse(fields));
    }
  }

  static ObjectNode writeStyle(Style style) {
    ObjectNode json = Json.object();
    for (Style.Key<?> key : Style.KEYS) {
      Object value = style.find(key).orElse(null);
      if (value instanceof Double length) {
        json.put(key.id(), length.doubleValue());
      } else if (value != null) {
        json.set(key.id(), JsonSink.node(value));
      }
    }
    return json;
  }

  static Style readStyle(Field json) {
    Style style = Style.NONE;
    for (Style.Key<?> key : Style.KEYS) {
      style = json.get(key.id()).isPresent() ? with(style, key, json.get(key.id())) : style;
    }
    return style;
  }

  private static <T> Style with(Style style, Style.Key<T> key, Field json) {
    Object value;
    if (key.type() == Double.class) {
      value = json.number();
    } else {
      value = key.type() == Color.class ? json.color() : json.choice(Layer.values());
    }
    return json.checked(unused -> style.with(key, key.type().cast(value)));
  }
}
