package io.github.pangrid.web;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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

  static byte[] read(String name) {
    try (InputStream file = requireNonNull(Assets.class.getResourceAsStream(name), name)) {
      return file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
