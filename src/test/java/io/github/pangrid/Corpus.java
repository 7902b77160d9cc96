package io.github.pangrid;

import io.github.pangrid.codec.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Real links, from the folder that {@code -Dpangrid.corpus} names. They are no part of the project.
 */
public final class Corpus {
  private Corpus() {}

  public static List<JsonNode> rows(String name) {
    try {
      return Files.readAllLines(Path.of(System.getProperty("pangrid.corpus"), name + ".jsonl"))
          .stream()
          .map(Json::parse)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String link(JsonNode row) {
    return row.path("link").asString();
  }
}
