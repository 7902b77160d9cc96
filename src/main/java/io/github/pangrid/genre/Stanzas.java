package io.github.pangrid.genre;

import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.List;

/** Reads a table in which each entry is one line, and the indented lines after it. */
public final class Stanzas {
  private Stanzas() {}

  /** The lines of each entry, without their indents. */
  public static List<List<String>> of(Class<?> beside, String name) {
    List<List<String>> stanzas = new ArrayList<>();
    for (String line : Resources.lines(beside, name)) {
      if (!line.startsWith(" ")) {
        stanzas.add(new ArrayList<>());
      }
      stanzas.get(stanzas.size() - 1).add(line.strip());
    }
    return stanzas;
  }
}
