package io.github.pangrid.web;

import io.github.pangrid.Format;
import io.github.pangrid.batch.Formats;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.genre.GenreTable;
import java.util.stream.Stream;

/** Names for people, by the ids that answers use. */
final class Names {
  private Names() {}

  static JsonRow ofClues() {
    JsonRow names = new JsonRow();
    Catalogue.types().forEach(type -> names.put(type, Catalogue.traits(type).name()));
    return names;
  }

  static JsonRow ofGenres() {
    JsonRow titles = new JsonRow();
    GenreTable.rows().forEach(row -> titles.put(row.id(), row.title()));
    return titles;
  }

  static JsonRow ofTools() {
    JsonRow tools = new JsonRow();
    Stream.concat(Formats.tools().stream(), Stream.of(Format.ISS))
        .forEach(tool -> tools.put(tool.id(), tool.displayName()));
    return tools;
  }
}
