package io.github.pangrid.format.json;

import static io.github.pangrid.format.Defaults.putUnless;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Json;
import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes puzzle files. Nothing is lost, and one puzzle always gives the same bytes. */
public final class JsonFormat implements Descriptor, PuzzleReader, PuzzleWriter {
  private static final int VERSION = 1;

  @Override
  public String displayName() {
    return "JSON";
  }

  @Override
  public String extension() {
    return "json";
  }

  @Override
  public boolean accepts(Document document) {
    return document.json().has("pangrid") || document.json().path("grid").isObject();
  }

  @Override
  public Puzzle read(Document document, Notes notes) {
    Puzzle puzzle =
        new Field(document.requireJsonWithoutDuplicates(), "").object(JsonFormat::readPuzzle);
    for (Unknown unknown : puzzle.clues(Unknown.class)) {
      notes.warn(
          unknown.type(),
          "The annotation type \""
              + unknown.type()
              + "\" is unknown. It is kept in JSON, and lost in every other format."
              + similarTypes(unknown.type()));
    }
    return puzzle;
  }

  private static String similarTypes(String type) {
    String word = type.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    List<String> similar =
        Catalogue.types().stream()
            .filter(
                known ->
                    word.length() > 2
                        && (known.startsWith(word)
                            || word.contains(known)
                            || Catalogue.traits(known)
                                .name()
                                .equalsIgnoreCase(word.replace('-', ' '))))
            .toList();
    return similar.isEmpty() ? "" : " Did you mean \"" + String.join("\" or \"", similar) + "\"?";
  }

  private static Puzzle readPuzzle(Field json) {
    int version = json.get("pangrid").integer();
    if (version != VERSION) {
      throw json.error(
          version > VERSION
              ? "this file has format version %s, which is newer than this pangrid reads (%s): please upgrade"
                  .formatted(version, VERSION)
              : "there is no format version " + version);
    }
    json.get("$schema");
    Map<Metadata.Field, String> texts = new HashMap<>();
    for (Metadata.Field field : Metadata.Field.values()) {
      texts.put(field, json.get(key(field)).textOrEmpty());
    }
    Grid grid = json.get("grid").object(GridJson::read);
    List<Annotation> annotations =
        json.get("annotations").objects(each -> AnnotationJson.read(each, grid));
    Set<String> ids = annotations.stream().map(Annotation::id).collect(Collectors.toSet());
    return Puzzle.builder(grid)
        .metadata(new Metadata(texts, json.get("tags").list(Field::text)))
        .givens(SolutionJson.readDigits(json.get("givens"), grid))
        .pencilMarks(SolutionJson.readPencilMarks(json, grid))
        .annotations(annotations)
        .styles(
            json.get("styles").map(Field::text, style -> style.object(AnnotationJson::readStyle)))
        .marks(json.get("marks").list(item -> readMark(item, ids)))
        .fog(json.get("fog").objectOrNull(fog -> readFog(fog, grid)))
        .solution(
            json.get("solution").or(Solution.NONE, field -> SolutionJson.readAnswer(field, grid)))
        .progress(json.get("progress").or(Solution.NONE, field -> SolutionJson.read(field, grid)))
        .unread(json.get("unread").list(Field::text))
        .extras(json.get("extras").map(Field::text, Field::rest))
        .sources(json.get("sources").objects(JsonFormat::readSource))
        .build();
  }

  private static String key(Metadata.Field field) {
    return switch (field) {
      case TITLE, AUTHOR, DATE, URL, RIGHTS, RULES -> field.id();
      case SUCCESS_MESSAGE -> "successMessage";
      case SOLUTION_CODE -> "solutionCode";
    };
  }

  private static Mark readMark(Field json, Set<String> annotationIds) {
    Mark mark = json.object(MarkJson::read);
    if (!mark.of().isEmpty() && !annotationIds.contains(mark.of())) {
      throw json.get("of").error("no annotation has the id \"" + mark.of() + "\"");
    }
    return mark;
  }

  private static Fog readFog(Field json, Grid grid) {
    Function<Field, Fog.Trigger> trigger =
        each -> new Fog.Trigger(each.get("solved").cells(grid), each.get("lights").cells(grid));
    return new Fog(
        json.get("lit").cells(grid),
        json.get("digitsLightNeighbors").flag(true),
        json.get("triggers").objects(trigger));
  }

  private static Source readSource(Field json) {
    return new Source(
        json.get("format").text(),
        json.get("link").textOrEmpty(),
        json.get("resolved").textOrEmpty(),
        json.get("page").textOrEmpty(),
        json.get("added").textOrEmpty());
  }

  @Override
  public Written write(Puzzle puzzle, Losses losses) {
    puzzle.unread().forEach(message -> losses.dropped("unread", List.of(), message));
    Grid grid = puzzle.grid();
    ObjectNode json = Json.object().put("pangrid", VERSION);
    for (Metadata.Field field : Metadata.Field.values()) {
      Json.putFilled(json, key(field), puzzle.metadata().get(field));
    }
    Json.putFilled(json, "tags", Json.strings(puzzle.metadata().tags()));
    json.set("grid", GridJson.write(grid));
    Json.putFilled(json, "givens", SolutionJson.writeDigits(puzzle.givens()));
    SolutionJson.writePencilMarks(puzzle.pencilMarks(), json);
    Json.putFilled(json, "annotations", puzzle.annotations(), AnnotationJson::write);
    Json.putFilled(json, "styles", Json.object(puzzle.styles(), AnnotationJson::writeStyle));
    Json.putFilled(json, "marks", puzzle.marks(), MarkJson::write);
    if (puzzle.fog() != null) {
      writeFog(puzzle.fog(), json.putObject("fog"));
    }
    Json.putFilled(json, "solution", SolutionJson.write(puzzle.solution(), grid));
    Json.putFilled(json, "progress", SolutionJson.write(puzzle.progress(), grid));
    Json.putFilled(json, "unread", Json.strings(puzzle.unread()));
    Json.putFilled(json, "extras", Json.object(puzzle.extras(), JsonFormat::settings));
    Json.putFilled(json, "sources", puzzle.sources(), JsonFormat::writeSource);
    return new Written(
        JsonLayout.of(json), puzzle.solution().isEmpty() ? AnswerCheck.NONE : AnswerCheck.WHOLE);
  }

  /** They are parsed at the depth that they have in the file, since that has a limit. */
  private static JsonNode settings(String text) {
    return Json.parse("[[" + text + "]]").path(0).path(0);
  }

  private static void writeFog(Fog fog, ObjectNode json) {
    json.set("lit", Json.strings(fog.lit()));
    putUnless(json, "digitsLightNeighbors", fog.digitsLightNeighbors(), true);
    for (Fog.Trigger trigger : fog.triggers()) {
      ObjectNode pair = json.withArrayProperty("triggers").addObject();
      pair.set("solved", Json.strings(trigger.solved()))
          .set("lights", Json.strings(trigger.lights()));
    }
  }

  private static JsonNode writeSource(Source source) {
    ObjectNode json = Json.object().put("format", source.format());
    Json.putFilled(json, "link", source.link());
    Json.putFilled(json, "resolved", source.resolved());
    Json.putFilled(json, "page", source.page());
    Json.putFilled(json, "added", source.added());
    return json;
  }
}
