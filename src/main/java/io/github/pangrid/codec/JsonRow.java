package io.github.pangrid.codec;

import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One line of JSON Lines, for the reports and lists that are no puzzle format. */
public final class JsonRow {
  private final ObjectNode fields;

  public JsonRow() {
    this(Json.object());
  }

  private JsonRow(ObjectNode fields) {
    this.fields = fields;
  }

  public static JsonRow parse(String line) {
    try {
      if (Json.parse(line) instanceof ObjectNode fields) {
        return new JsonRow(fields);
      }
      throw new PangridException("the row is no JSON object");
    } catch (Json.Malformed e) {
      throw new PangridException(e.reason(), e);
    }
  }

  /** A field's text, or its JSON if it is an object; empty if it is not there. */
  public String text(String key) {
    JsonNode value = fields.path(key);
    return value.isObject() ? Json.write(value) : Lenient.text(value);
  }

  public Collection<String> keys() {
    return fields.propertyNames();
  }

  public boolean has(String key) {
    return fields.has(key);
  }

  public JsonRow copy(String key, JsonRow from) {
    fields.set(key, from.fields.path(key));
    return this;
  }

  public JsonRow put(String key, String value) {
    fields.put(key, value);
    return this;
  }

  public JsonRow putOrNull(String key, @Nullable Integer value) {
    fields.put(key, value);
    return this;
  }

  public JsonRow putOrNull(String key, @Nullable String value) {
    fields.put(key, value);
    return this;
  }

  public JsonRow put(String key, long value) {
    fields.put(key, value);
    return this;
  }

  public JsonRow put(String key, boolean value) {
    fields.put(key, value);
    return this;
  }

  public JsonRow put(String key, JsonRow value) {
    fields.set(key, value.fields);
    return this;
  }

  public JsonRow putTexts(String key, Collection<?> values) {
    fields.set(key, Json.strings(values));
    return this;
  }

  public <T> JsonRow putRows(String key, Collection<T> values, Function<T, JsonRow> toRow) {
    fields.set(key, Json.array(values, value -> toRow.apply(value).fields));
    return this;
  }

  public static JsonRow of(Loss loss) {
    return new JsonRow()
        .put("kind", loss.kind().id())
        .put("what", loss.what())
        .put("count", loss.count())
        .putTexts("cells", loss.cells())
        .put("message", loss.message());
  }

  public static JsonRow of(Warning warning) {
    return new JsonRow().put("what", warning.what()).put("message", warning.message());
  }

  @Override
  public String toString() {
    return Json.write(fields);
  }
}
