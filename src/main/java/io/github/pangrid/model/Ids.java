package io.github.pangrid.model;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The ids of enum constants, each worked out once, since writers ask for them at every clue. */
final class Ids {
  private static final Map<String, String> KNOWN = new ConcurrentHashMap<>();

  private Ids() {}

  static String of(String name) {
    String known = KNOWN.get(name);
    return known != null
        ? known
        : KNOWN.computeIfAbsent(
            name, constant -> constant.toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
