package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Paper;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request's parameters. Their names are those of the command line's options. */
final class Query {
  private static final Set<String> NAMES =
      Set.of(
          "to",
          "title",
          "author",
          "rules",
          "genre",
          "solution",
          "paper",
          "ink",
          "board-only",
          "with-solution",
          "reveal-fog",
          "outline-text",
          "per-page",
          "qr",
          "no-solution",
          "edit");

  private final Map<String, String> values = new HashMap<>();

  /**
   * Throws {@link IllegalArgumentException} for a name or a value that it does not know, as all its
   * methods do.
   */
  Query(@Nullable String raw) {
    for (String parameter : raw == null || raw.isEmpty() ? new String[0] : raw.split("&", -1)) {
      String[] parts = parameter.split("=", 2);
      if (!NAMES.contains(parts[0])) {
        throw new IllegalArgumentException("there is no parameter \"" + parts[0] + "\"");
      }
      values.put(parts[0], parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
  }

  Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name));
  }

  private boolean flag(String name) {
    return choice(name, List.of("false", "true", ""), value -> value)
        .filter(value -> !value.equals("false"))
        .isPresent();
  }

  private <T> Optional<T> choice(String name, List<T> choices, Function<T, String> id) {
    Optional<T> chosen =
        choices.stream()
            .filter(each -> id.apply(each).equalsIgnoreCase(values.get(name)))
            .findFirst();
    if (chosen.isEmpty() && values.containsKey(name)) {
      throw new IllegalArgumentException("\"" + name + "\" must be one of " + choices);
    }
    return chosen;
  }

  Format format() {
    return choice("to", Stream.of(Format.values()).filter(Format::isWritable).toList(), Format::id)
        .orElse(Format.JSON);
  }

  WriteOptions writing() {
    WriteOptions options =
        WriteOptions.DEFAULTS
            .withEditable(flag("edit"))
            .withBoardOnly(flag("board-only"))
            .withSolutionShown(flag("with-solution"))
            .withFogRevealed(flag("reveal-fog"))
            .withOutlinedText(flag("outline-text"))
            .withMonochrome(
                choice("ink", List.of("color", "bw"), ink -> ink).equals(Optional.of("bw")));
    return choice("paper", List.of(Paper.values()), Paper::id)
        .map(options::withPaper)
        .orElse(options);
  }

  /** For the board beside the links, which is always bare and in colour. */
  Settings board() {
    return new Settings(
        true, null, 0, flag("with-solution"), null, flag("reveal-fog"), false, Fonts.BUNDLED);
  }

  Booklet booklet() {
    return Booklet.DEFAULTS
        .withOptions(writing())
        .withTitle(text("title").orElse(""))
        .withQrCodes(flag("qr"))
        .withSolutionsRemoved(flag("no-solution"))
        .withPerPage(choice("per-page", List.of(1, 2, 4, 6), String::valueOf).orElse(1));
  }

  Intake reading(Intake intake) {
    Intake chosen = choosing(intake);
    return text("rules").map(chosen::withRules).orElse(chosen);
  }

  Intake choosing(Intake intake) {
    return text("genre").filter(name -> !name.isEmpty()).map(intake::withGenre).orElse(intake);
  }

  Puzzle edited(Puzzle read, Consumer<Warning> warnings) {
    Metadata metadata = read.metadata();
    for (Metadata.Field field : List.of(Metadata.Field.TITLE, Metadata.Field.AUTHOR)) {
      metadata = metadata.with(field, text(field.id()).orElse(metadata.get(field)));
    }
    Puzzle titled = read.toBuilder().metadata(metadata).build();
    Puzzle puzzle =
        text("solution").map(digits -> TypedSolution.into(titled, digits, warnings)).orElse(titled);
    return flag("no-solution") ? Spoilers.removed(puzzle) : puzzle;
  }
}
