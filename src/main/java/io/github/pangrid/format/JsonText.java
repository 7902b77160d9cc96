package io.github.pangrid.format;

import java.util.HexFormat;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Writes JSON on one line. */
public final class JsonText {
  private final StringBuilder text = new StringBuilder();
  private final String comma;
  private final String colon;

  public JsonText(String comma, String colon) {
    this.comma = comma;
    this.colon = colon;
  }

  public JsonText append(JsonNode node) {
    if (node.isObject()) {
      String separator = "";
      text.append('{');
      for (Map.Entry<String, JsonNode> member : node.properties()) {
        raw(separator).key(member.getKey()).append(member.getValue());
        separator = comma;
      }
      text.append('}');
    } else if (node.isArray()) {
      text.append('[');
      for (int i = 0; i < node.size(); i++) {
        raw(i == 0 ? "" : comma).append(node.path(i));
      }
      text.append(']');
    } else if (node.isString()) {
      quote(node.stringValue());
    } else {
      text.append(node.isNumber() || node.isBoolean() ? Loose.text(node) : "null");
    }
    return this;
  }

  public JsonText key(String key) {
    quote(key);
    return raw(colon);
  }

  /** Appends punctuation or space as it is. */
  public JsonText raw(String layout) {
    text.append(layout);
    return this;
  }

  private void quote(String string) {
    text.append('"');
    for (int i = 0; i < string.length(); ) {
      int letter = string.codePointAt(i);
      i += Character.charCount(letter);
      if (letter == '"' || letter == '\\' || letter == '\n') {
        text.append('\\').append(letter == '\n' ? 'n' : (char) letter);
      } else if (letter < ' '
          || (letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE)) {
        // Half a surrogate pair has no UTF-8 form.
        text.append("\\u").append(HexFormat.of().toHexDigits((char) letter));
      } else {
        text.appendCodePoint(letter);
      }
    }
    text.append('"');
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
