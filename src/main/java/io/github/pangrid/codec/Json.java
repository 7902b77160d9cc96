package io.github.pangrid.codec;

import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.io.StringWriter;
import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.core.util.Separators.Spacing;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * JSON trees from and to text. It uses Jackson's streaming parser without a mapper, which would
 * take longer to start than a conversion takes.
 */
public final class Json {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          // Penpa+ keys objects by point, and a table of so many names would not pay.
          .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
          .characterEscapes(new Escapes())
          .build();

  /** It has no UTF-8 form, so it must be escaped. */
  private static final Pattern HALF_A_PAIR = Pattern.compile("\\p{Cs}");

  /** Far more than a puzzle within the other limits needs, and few enough for a small heap. */
  private static final int MOST_VALUES = 2_000_000;

  private final JsonParser parser;
  private final Consumer<Malformed> duplicates;
  private boolean repeated;
  private int values;

  private Json(JsonParser parser, Consumer<Malformed> duplicates) {
    this.parser = parser;
    this.duplicates = duplicates;
  }

  /** Text that is not JSON. A reader may have another way to read it. */
  public static final class Malformed extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    Malformed(@Nullable TokenStreamLocation at, String cause) {
      super(
          "the JSON is not valid"
              + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
              + ": "
              + cause);
    }

    public String reason() {
      return String.valueOf(getMessage());
    }
  }

  public static ObjectNode object() {
    return NODES.objectNode();
  }

  /** An object with the keys' texts. */
  public static <V> ObjectNode object(Map<?, V> entries, Function<V, JsonNode> toNode) {
    ObjectNode object = object();
    entries.forEach((key, value) -> object.set(key.toString(), toNode.apply(value)));
    return object;
  }

  public static ArrayNode array() {
    return NODES.arrayNode();
  }

  /** An array of the items' texts. */
  public static ArrayNode strings(Collection<?> items) {
    return array(items, item -> NODES.stringNode(item.toString()));
  }

  public static <T> ArrayNode array(Collection<T> items, Function<T, JsonNode> toNode) {
    ArrayNode array = array();
    for (T item : items) {
      array.add(toNode.apply(item));
    }
    return array;
  }

  /** A cell's value as the apps hold it: a number where it is one. */
  public static JsonNode digit(String value) {
    Integer number = Decimals.integer(value);
    return number == null ? NODES.stringNode(value) : NODES.numberNode(number.intValue());
  }

  /** Sets a field, unless its value is an empty array or object. */
  public static void putFilled(ObjectNode object, String key, JsonNode container) {
    if (!container.isEmpty()) {
      object.set(key, container);
    }
  }

  public static <T> void putFilled(
      ObjectNode object, String key, Collection<T> items, Function<T, JsonNode> toNode) {
    putFilled(object, key, array(items, toNode));
  }

  public static void putFilled(ObjectNode object, String key, String text) {
    if (!text.isEmpty()) {
      object.put(key, text);
    }
  }

  /** Of a key that comes twice the last value counts, as it does in the apps. */
  public static JsonNode parse(String text) {
    return parse(text, duplicate -> {});
  }

  /** Tells {@code duplicates} of the first key that comes twice. */
  public static JsonNode parse(String text, Consumer<Malformed> duplicates) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
      Json reader = new Json(parser, duplicates);
      JsonNode tree = reader.value(parser.nextToken(), 1);
      if (parser.nextToken() != null) {
        throw reader.malformed("there is more text after its end");
      }
      return tree;
    } catch (JacksonException e) {
      // The parser's advice is for programmers.
      String cause = String.valueOf(e.getOriginalMessage());
      throw new Malformed(
          e.getLocation(), cause.replaceFirst("(?s)( \\(start marker|: enable `).*", ""));
    }
  }

  private Malformed malformed(String cause) {
    return new Malformed(parser.currentTokenLocation(), cause);
  }

  /** Refuses a tree whose latest value, at this depth, is one too many or too deep. */
  public static void checkSize(int values, int depth) {
    Limit.JSON_DEPTH.check(depth);
    if (values > MOST_VALUES) {
      throw new PangridException("over the limit: JSON may hold at most 2,000,000 values");
    }
  }

  /** Refuses a list that is longer than any puzzle's marks or any path's points may be. */
  public static void add(ArrayNode array, JsonNode item) {
    Limit.ELEMENTS.check(array.add(item).size());
  }

  private JsonNode value(@Nullable JsonToken token, int depth) {
    if (token == null) {
      throw malformed("it is empty");
    }
    checkSize(++values, token.isStructStart() ? depth : 0);
    return switch (token) {
      case START_OBJECT -> members(depth);
      case START_ARRAY -> elements(depth);
      case VALUE_STRING -> NODES.stringNode(parser.getString());
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.INT
              ? NODES.numberNode(parser.getIntValue())
              : NODES.numberNode(parser.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(token == JsonToken.VALUE_TRUE);
      default -> NODES.nullNode();
    };
  }

  private JsonNode members(int depth) {
    ObjectNode object = object();
    for (String key; (key = parser.nextName()) != null; ) {
      if (!repeated && object.has(key)) {
        repeated = true;
        duplicates.accept(malformed("\"" + key + "\" comes twice"));
      }
      object.set(key, value(parser.nextToken(), depth + 1));
    }
    return object;
  }

  private JsonNode elements(int depth) {
    ArrayNode array = array();
    for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; ) {
      add(array, value(token, depth + 1));
    }
    return array;
  }

  /** Without any space, as JavaScript writes it. */
  public static String write(JsonNode node) {
    return write(node, ObjectWriteContext.empty());
  }

  /** On one line, with a space after each comma and colon. */
  public static String writeSpaced(JsonNode node) {
    return write(node, new Spaced());
  }

  private static String write(JsonNode node, ObjectWriteContext layout) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(layout, text)) {
      write(node, out);
    }
    String written = text.toString();
    return hasSurrogates(written)
        ? HALF_A_PAIR
            .matcher(written)
            .replaceAll(half -> "\\\\u%x".formatted((int) half.group().charAt(0)))
        : written;
  }

  private static boolean hasSurrogates(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static void write(JsonNode node, JsonGenerator out) {
    switch (node.getNodeType()) {
      case OBJECT -> {
        out.writeStartObject();
        for (Map.Entry<String, JsonNode> field : node.properties()) {
          write(field.getValue(), out.writeName(field.getKey()));
        }
        out.writeEndObject();
      }
      case ARRAY -> {
        out.writeStartArray();
        for (int i = 0; i < node.size(); i++) {
          write(node.path(i), out);
        }
        out.writeEndArray();
      }
      case STRING -> out.writeString(node.stringValue());
      case NUMBER, BOOLEAN -> out.writeRawValue(Lenient.text(node));
      default -> out.writeNull();
    }
  }

  private static final class Spaced extends ObjectWriteContext.Base {
    @Override
    public PrettyPrinter getPrettyPrinter() {
      Spacing after = Spacing.AFTER;
      return new DefaultPrettyPrinter(
              new Separators("", ':', after, ',', after, "", ',', after, ""))
          .withArrayIndenter(null)
          .withObjectIndenter(null);
    }
  }

  /** Stored files spell each control character but the line break by its number. */
  private static final class Escapes extends CharacterEscapes {
    private static final long serialVersionUID = 1L;
    private final int[] ascii = standardAsciiEscapesForJSON();

    Escapes() {
      "\b\t\f\r".chars().forEach(control -> ascii[control] = ESCAPE_STANDARD);
    }

    @Override
    public int[] getEscapeCodesForAscii() {
      return ascii;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int letter) {
      return null;
    }
  }
}
