package io.github.pangrid;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.notation.SharedStyles;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The way from a pasted text to a puzzle: find the link, unpack it, read it, and infer its meaning.
 */
record Reading(ReadOptions options, Notes notes) {
  Puzzle of(String text) {
    String input = (text.startsWith("\ufeff") ? text.substring(1) : text).strip();
    Consumer<Warning> repairs = repair -> notes.warn(repair.what(), repair.message());
    Optional<String> json = Pasted.json(input);
    Optional<Pasted.Found> found =
        json.isPresent() ? Optional.empty() : Pasted.link(input, repairs);
    if (found.isEmpty()) {
      return read(new Payload("", json.orElse(input), Map.of()), "", "");
    }
    String link = found.get().link();
    String resolved = resolved(found.get());
    return read(Unpacking.payloadOf(resolved.isEmpty() ? link : resolved, repairs), link, resolved);
  }

  /** The long link behind a short one; empty for any other, and without a resolver. */
  private String resolved(Pasted.Found found) {
    UnaryOperator<String> resolver = options.resolver();
    return resolver == null || found.kind() != Address.Kind.SHORT
        ? ""
        : resolver.apply(found.link());
  }

  private Puzzle read(Payload payload, String link, String resolved) {
    Document document = new Document(payload);
    Format format = options.format() != null ? options.format() : detect(document);
    PuzzleReader reader =
        format
            .descriptor
            .reader()
            .orElseThrow(() -> new PangridException(format + " can be written, but not read"));
    Puzzle puzzle = reader.read(document, notes);
    Limit.ELEMENTS.check(elementsOf(puzzle));
    puzzle = new Inference(options, notes).applied(puzzle, format, reader.dialect());
    if (format != Format.JSON) {
      Source source = new Source(format.id(), link, resolved, "", "");
      puzzle =
          SharedStyles.shared(puzzle).toBuilder()
              .unread(notes.unread())
              .sources(List.of(source))
              .build();
    }
    warnOfOddities(puzzle);
    return puzzle;
  }

  /** A curve counts with each of its nodes in each of its places, since all of those are drawn. */
  private static long elementsOf(Puzzle puzzle) {
    return (long) puzzle.annotations().size()
        + puzzle.marks().size()
        + puzzle.clues(PencilClue.class).stream()
            .filter(clue -> clue.kind() == PencilClue.Kind.CURVE)
            .mapToLong(
                curve -> (long) curve.places().size() * String.join("", curve.values()).length())
            .sum();
  }

  private static Format detect(Document document) {
    return Arrays.stream(Format.values())
        .filter(
            format -> format.descriptor.reader().filter(each -> each.accepts(document)).isPresent())
        .findFirst()
        .orElseThrow(document::unreadable);
  }

  private void warnOfOddities(Puzzle puzzle) {
    List<Cell> contradicted = DigitCheck.contradictedGivens(puzzle.givens(), puzzle.solution());
    if (!contradicted.isEmpty()) {
      notes.warn(
          "solution", "The solution contradicts the givens" + Finding.at(contradicted) + ".");
    }
    for (Clue.Global rule : List.of(Clue.Global.DISTINCT_REGIONS, Clue.Global.DISJOINT_GROUPS)) {
      if (puzzle.has(rule) && puzzle.grid().regions().isEmpty()) {
        notes.warn(
            rule.type(),
            "The puzzle has the rule \"%s\", but its board has no regions, so the rule says nothing."
                .formatted(Catalogue.traits(rule.type()).name()));
      }
    }
  }
}
