package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A query's body, read by its genre. Old links tell some genres and layouts apart by flags. */
final class Decoding {
  /** The flag by which a link says that it is of this genre and of today's layout. */
  static final Map<String, String> OWN_FLAGS =
      Map.of("slalom", "d", "icelom", "a", "bonsan", "c", "kramma", "c");

  /** Without its own flag, a link has the body of this genre, and is of it if it needs to be. */
  private static final Map<String, String> FULLER =
      Map.of("bonsan", "heyabon", "kramma", "kramman");

  /** With the flag {@code d}, these have a layout that the site gave up long ago. */
  private static final Set<String> ONCE_OTHERWISE = Set.of("lits", "creek", "gokigen");

  final GenreRow row;
  final Sheet sheet;
  final Cursor cursor;

  Decoding(Query query) {
    GenreRow named = rowOf(meant(query));
    String id = named.id();
    boolean unflagged =
        OWN_FLAGS.containsKey(id) && !query.has(OWN_FLAGS.get(id)) && !query.body().isEmpty();
    if ((ONCE_OTHERWISE.contains(id) && query.has("d"))
        || (unflagged && id.equals("slalom") && !query.has("p"))) {
      throw new PangridException(
          "this %s link has an obsolete layout: open it on puzz.link and export its URL again"
              .formatted(named.title()));
    }
    GenreRow laidOut = unflagged && FULLER.containsKey(id) ? rowOf(FULLER.get(id)) : named;
    List<String> body =
        laidOut.body().stream()
            .map(
                word ->
                    unflagged && word.equals("blocks:block-arrows") ? "blocks:block-numbers" : word)
            .toList();
    sheet = new Sheet(query.rows(), query.cols());
    cursor = new Cursor(query.body());
    Codecs.of(body).read(cursor, sheet);
    boolean needsMore =
        !laidOut.equals(named)
            && Stream.of("border", "post")
                .anyMatch(sort -> !sheet.placesOf(Sort.named(sort).sign()).isEmpty());
    row = needsMore ? laidOut : named;
  }

  private static String meant(Query query) {
    if (query.body().isEmpty()) {
      return query.name();
    }
    return switch (query.name()) {
      case "ichimaga" -> query.has("m") ? "ichimagam" : query.has("x") ? "ichimagax" : "ichimaga";
      case "icelom" -> query.has("a") ? "icelom" : "icelom2";
      case "pipelink" ->
          query.body().chars().anyMatch(Character::isDigit) ? "pipelinkr" : "pipelink";
      default -> query.name();
    };
  }

  static GenreRow rowOf(String name) {
    return GenreTable.find(name)
        .orElseThrow(
            () ->
                new PangridException(
                    name.equals("tawa")
                        ? "the puzz.link genre tawa has a board of bricks, which pangrid cannot"
                            + " hold"
                        : "pangrid does not know the puzz.link genre " + name));
  }
}
