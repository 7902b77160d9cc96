package io.github.pangrid;

import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Tools;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps a class that {@code ServiceLoader} needs to be public out of the API. */
final class FormatTools {
  private FormatTools() {}

  public static final class Provider implements Tools.Provider {
    @Override
    public Map<String, Tool> byFormatId() {
      Map<String, Tool> tools = new LinkedHashMap<>();
      for (Format format : Format.values()) {
        if (format.descriptor instanceof Tool tool) {
          tools.put(format.id(), tool);
        }
      }
      return tools;
    }
  }
}
