package io.github.pangrid.format;

import io.github.pangrid.model.Named;
import tools.jackson.databind.node.ObjectNode;

/** Keeps the values that a reader would assume out of JSON. */
public final class Defaults {
  private Defaults() {}

  public static void putUnless(ObjectNode json, String key, boolean value, boolean usual) {
    if (value != usual) {
      json.put(key, value);
    }
  }

  public static void putUnless(ObjectNode json, String key, double value, double usual) {
    if (value != usual) {
      json.put(key, value);
    }
  }

  public static <E extends Named> void putUnless(ObjectNode json, String key, E value, E usual) {
    if (!value.equals(usual)) {
      json.put(key, value.id());
    }
  }
}
