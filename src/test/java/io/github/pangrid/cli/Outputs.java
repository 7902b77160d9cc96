package io.github.pangrid.cli;

import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.web.LocalServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The fields that this build prints and serves, found on inputs that bring each of them out. */
final class Outputs {
  private static final String FOG = link("fog");
  private static final String TILES = link("tile-mover");

  /** It has an unknown key, drawing of no known meaning, and a solution against its given. */
  private static final String FLAWED =
      Samples.fpuzzles(
          4,
          "`grid`:[[{`value`:2,`given`:true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"
              + "`novelty`:[{`cell`:`R1C1`}],`text`:[{`cells`:[`R2C2`],`value`:`?`}],"
              + "`solution`:[1,1,3,4,3,4,1,2,2,1,4,3,4,3,2,1]");

  /** No tool but Penpa+ has such a board. */
  private static final String HEXAGONS = Samples.text(Path.of("fixtures/format-1/hex.json"));

  private static final List<String> INPUTS =
      List.of(FOG, TILES, FLAWED, HEXAGONS, link("every-mark"), link("every-clue"));
  private static final List<String> SOLVED = List.of(link("classic"), FOG, FLAWED);
  private static final String LIST =
      String.join("\n", FOG, TILES, FLAWED, "https://sudokupad.app/sclX");

  private Outputs() {}

  private static String link(String fixture) {
    return Samples.text(Samples.FIXTURES.resolve(fixture).resolve("sudokupad.txt")).strip();
  }

  /** The scratch folder gets an archive of a puzzle and its copy. */
  static Stream<String> printed(Path scratch) {
    String archive = scratch.toString();
    String killer = Samples.text(Path.of("fixtures/classic/puzzle.json"));
    for (String puzzle : List.of(killer, killer.replace("Small killer", "Copy"))) {
      Run.withInput(puzzle, "archive", "add", archive, "-");
    }
    return Stream.of(
            printed("convert --batch", LIST, "convert", "--batch", "-", "--to", "penpa"),
            printed("check", TILES, "check", "-", "--json", "--code", "row 1"),
            printed("check", FLAWED, "check", "-", "--json"),
            SOLVED.stream().flatMap(input -> printed("solve", input, "solve", "-", "--json")),
            printed("solve --batch", String.join("\n", SOLVED), "solve", "--batch", "-"),
            printed("diff", FOG, "diff", "-", FLAWED, "--json"),
            INPUTS.stream().flatMap(input -> printed("info", input, "info", "-", "--json")),
            printed("archive list", "", "archive", "list", "fixtures/format-1/archive", "--json"),
            printed("archive duplicates", "", "archive", "duplicates", archive, "--json"),
            Run.of("archive", "list", "fixtures/format-1/archive", "--csv")
                .out()
                .lines()
                .limit(1)
                .flatMap(Outputs::columns))
        .flatMap(lines -> lines);
  }

  private static Stream<String> printed(String name, String input, String... arguments) {
    return Run.withInput(input, arguments).rows().stream()
        .flatMap(row -> fields(name + " prints ", row));
  }

  /** Each column with those before it, since a script may count them. */
  private static Stream<String> columns(String heading) {
    return Stream.iterate(heading, rest -> !rest.isEmpty(), rest -> rest.replaceAll(",?\\w+$", ""))
        .map(columns -> "archive list --csv prints " + columns);
  }

  static Stream<String> served(LocalServer server) {
    return Stream.of(
            Stream.of("convert", "info", "check")
                .flatMap(
                    route ->
                        Stream.concat(INPUTS.stream(), Stream.of("no puzzle"))
                            .flatMap(input -> posted(server, route, input))),
            SOLVED.stream().flatMap(input -> posted(server, "solve", input)),
            posted(server, "compare", link("every-mark")),
            posted(server, "book", new JsonRow().put("input", FOG).toString()),
            Stream.of("list", "print").flatMap(route -> posted(server, route, LIST)),
            fields("GET /api/examples answers ", Json.parse(server.get("api/examples").body())),
            Stream.of("GET / answers " + server.get("").statusCode()),
            parameters(server))
        .flatMap(lines -> lines);
  }

  private static Stream<String> posted(LocalServer server, String route, String input) {
    String query = List.of("convert", "compare").contains(route) ? "?to=penpa" : "";
    return fields(
        "POST /api/" + route + " answers ",
        Json.parse(server.post("api/" + route + query, input).body()));
  }

  /** Parameters are named as flags are, so each flag is tried as one. */
  private static Stream<String> parameters(LocalServer server) {
    return Surface.commands()
        .filter(line -> line.contains(" --"))
        .map(line -> line.replaceAll(".* --(\\S+).*", "$1"))
        .distinct()
        .filter(name -> server.post("api/list?" + name, FOG).statusCode() == 200)
        .map(name -> "routes take ?" + name);
  }

  /** The path and the type of each value. Keys that are cells are data, not fields. */
  private static Stream<String> fields(String path, JsonNode value) {
    if (value.isObject()) {
      return value.properties().stream()
          .flatMap(
              field ->
                  fields(
                      path + "." + field.getKey().replaceAll("r-?\\d+c-?\\d+", "CELL"),
                      field.getValue()));
    }
    return value.isArray()
        ? value.valueStream().flatMap(element -> fields(path + "[]", element))
        : Stream.of(path + ": " + value.getNodeType().name().toLowerCase(Locale.ROOT));
  }
}
