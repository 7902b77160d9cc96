package io.github.pangrid.web;

import io.github.pangrid.report.internal.Resources;
import java.util.Map;

/** The page's files, which are in the jar. */
final class Assets {
  private static final String SCRIPT = "text/javascript; charset=utf-8";

  /** The type of each file that is served. */
  static final Map<String, String> TYPES =
      Map.of(
          "index.html",
          "text/html; charset=utf-8",
          "style.css",
          "text/css; charset=utf-8",
          "icon.svg",
          "image/svg+xml",
          "app.js",
          SCRIPT,
          "page.js",
          SCRIPT,
          "puzzle.js",
          SCRIPT,
          "downloads.js",
          SCRIPT);

  private Assets() {}

  static String read(String name) {
    return Resources.text(Assets.class, name);
  }
}
