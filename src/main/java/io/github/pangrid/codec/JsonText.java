package io.github.pangrid.codec;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Writes JSON on one line, into a buffer of its own: a StringBuilder takes twice as long over so
 * many short pieces.
 */
public final class JsonText {
  private final String comma;
  private final String colon;
  private char[] text = new char[512];
  private int length;

  public JsonText(String comma, String colon) {
    this.comma = comma;
    this.colon = colon;
  }

  public JsonText append(JsonNode node) {
    if (node instanceof ObjectNode object) {
      add('{');
      int start = length;
      for (Map.Entry<String, JsonNode> member : object.properties()) {
        raw(length == start ? "" : comma).key(member.getKey()).append(member.getValue());
      }
      add('}');
    } else if (node instanceof ArrayNode array) {
      add('[');
      int start = length;
      for (JsonNode item : array.values()) {
        raw(length == start ? "" : comma).append(item);
      }
      add(']');
    } else if (node instanceof StringNode string) {
      quote(string.stringValue());
    } else if (node instanceof IntNode number && number.intValue() >= 0 && number.intValue() < 10) {
      add((char) ('0' + number.intValue()));
    } else {
      raw(node.isNumber() || node.isBoolean() ? Lenient.text(node) : "null");
    }
    return this;
  }

  public JsonText key(String key) {
    quote(key);
    return raw(colon);
  }

  /** Appends punctuation or space as it is. */
  public JsonText raw(String layout) {
    int count = layout.length();
    reserve(count);
    if (count == 1) {
      text[length] = layout.charAt(0);
    } else if (count > 1) {
      layout.getChars(0, count, text, length);
    }
    length += count;
    return this;
  }

  private void add(char letter) {
    reserve(1);
    text[length++] = letter;
  }

  private void reserve(int more) {
    if (length + more > text.length) {
      text = Arrays.copyOf(text, 2 * (length + more));
    }
  }

  /** Most strings need no escape, so each is copied whole, and taken back if it does. */
  private void quote(String string) {
    add('"');
    int start = length;
    raw(string);
    for (int i = start; i < length; i++) {
      char letter = text[i];
      if (letter < ' ' || letter == '"' || letter == '\\' || letter >= Character.MIN_SURROGATE) {
        length = i;
        string.substring(i - start).codePoints().forEach(this::escape);
        break;
      }
    }
    add('"');
  }

  private void escape(int letter) {
    if (letter == '"' || letter == '\\' || letter == '\n') {
      add('\\');
      add(letter == '\n' ? 'n' : (char) letter);
    } else if (letter < ' '
        || (letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE)) {
      // Half a surrogate pair has no UTF-8 form.
      raw("\\u" + HexFormat.of().toHexDigits((char) letter));
    } else {
      reserve(2);
      length += Character.toChars(letter, text, length);
    }
  }

  @Override
  public String toString() {
    return new String(text, 0, length);
  }
}
