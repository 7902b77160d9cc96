package io.github.pangrid;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.format.Notes;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreTags;
import io.github.pangrid.genre.VertexBoard;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.notation.GenreReading;
import io.github.pangrid.recognise.GivenRules;
import io.github.pangrid.recognise.Recognition;
import io.github.pangrid.recognise.Rulesets;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recovers as much of a puzzle's meaning as the options ask for, and warns of what is in doubt. */
record Inference(ReadOptions options, Notes notes) {
  Puzzle applied(Puzzle read, Format format, Dialect dialect) {
    Optional<Genre> asked = askedFor(read).or(() -> tagged(read, format));
    if (asked.filter(genre -> genre.name().equals(GenreTable.SUDOKU)).isPresent()) {
      return asSudoku(recognised(read, format, dialect), asked.get());
    }
    Puzzle puzzle = asked.map(genre -> GenreReading.as(genre, read)).orElse(read);
    if (GenreTable.stated(puzzle).isEmpty() || !puzzle.clues(Clue.Latin.class).isEmpty()) {
      return recognised(puzzle, format, dialect);
    }
    // A genre's numbers and circles are none of sudoku's clues, whatever they look like.
    String rules = options.rules();
    return rules == null
        ? puzzle
        : puzzle.toBuilder().metadata(puzzle.metadata().with(Metadata.Field.RULES, rules)).build();
  }

  /** The genre that the options name, unless the puzzle has it already. */
  private Optional<Genre> askedFor(Puzzle read) {
    if (options.genre() == null) {
      return Optional.empty();
    }
    GenreRow row = GenreTable.require(options.genre());
    Optional<Genre> own = GenreTable.stated(read);
    if (own.isPresent() && !own.get().name().equals(row.id())) {
      throw new PangridException(
          "this puzzle's genre is %s, and not %s"
              .formatted(GenreTable.title(own.get()), row.title()));
    }
    return own.isPresent()
        ? Optional.empty()
        : Optional.of(GenreTags.refined(row, read.metadata().tags()));
  }

  /**
   * An answer in digits needs the givens as they are, and a board that would have to change its
   * size is no longer the same picture. Such a puzzle is read as its genre only on the way to
   * puzz.link.
   */
  private Optional<Genre> tagged(Puzzle read, Format format) {
    boolean open =
        format == Format.PENPA
            && options.inferring()
            && options.ruleset() == null
            && read.grid().isSquare()
            && read.solution().digits().isEmpty()
            && read.progress().digits().isEmpty();
    return GenreTags.named(read.metadata())
        .filter(genre -> open && !VertexBoard.isOne(read, GenreTable.require(genre.name())));
  }

  private static Puzzle asSudoku(Puzzle puzzle, Genre genre) {
    if (!puzzle.grid().isSquare() || puzzle.grid().rows() != puzzle.grid().cols()) {
      throw new PangridException(
          "a sudoku is square, and this board is " + puzzle.grid().describe());
    }
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    Stream.of(Groups.wholeBoard(puzzle.grid()), Clue.Global.DISTINCT_REGIONS, genre)
        .filter(
            clue ->
                (!clue.equals(genre) || genre.variant())
                    && !puzzle.clues(Clue.class).contains(clue))
        .forEach(clue -> annotations.add(new Annotation(clue).withInferred(true)));
    return puzzle.toBuilder()
        .annotations(annotations)
        .metadata(genre.variant() ? GenreTags.removed(puzzle.metadata(), genre) : puzzle.metadata())
        .build();
  }

  /** A puzzle file says what it means, so nothing in it is inferred unless it is given rules. */
  private Puzzle recognised(Puzzle read, Format format, Dialect dialect) {
    Ruleset ruleset = options.ruleset();
    GivenRules given = options.rules() == null ? null : new GivenRules(read, options.rules());
    if (!options.inferring() || (format == Format.JSON && given == null)) {
      Puzzle puzzle = given == null ? read : given.puzzle();
      return ruleset == null ? puzzle : Recognition.withRuleset(puzzle, ruleset);
    }
    if (given == null) {
      return reported(Recognition.of(read, dialect, ruleset));
    }
    Puzzle puzzle =
        reported(format == Format.JSON ? given.ofFile(ruleset) : given.ofLink(dialect, ruleset));
    for (Clue rule : given.withdrawn(puzzle)) {
      notes.warn(
          rule.type(),
          "The puzzle's own rules state "
              + Catalogue.nameOf(rule)
              + ", but the new ones do not, so no link or check applies it.");
    }
    return puzzle;
  }

  /** A rule that pangrid misreads breaks every clue of its kind, and one example shows that. */
  private static String contradicted(List<Finding> ofOneKind) {
    Finding first = ofOneKind.get(0);
    String others =
        ofOneKind.stream()
            .skip(1)
            .map(each -> each.cells().isEmpty() ? "" : each.cells().get(0).toString())
            .filter(cell -> !cell.isEmpty())
            .distinct()
            .collect(Collectors.joining(", "));
    return "The puzzle's own solution contradicts the %s clue%s, so it is not given that meaning. %s"
            .formatted(
                Catalogue.traits(first.type()).name(), Finding.at(first.cells()), first.message())
        + (others.isEmpty() ? "" : " So it is with those that start at " + others + ".");
  }

  private Puzzle reported(Recognition recognition) {
    recognition.contradictions().stream()
        .collect(Collectors.groupingBy(Finding::type, LinkedHashMap::new, Collectors.toList()))
        .forEach((type, broken) -> notes.warn(type, contradicted(broken)));
    Rulesets.bentCycleCages(recognition.puzzle())
        .forEach(bent -> notes.warn(bent.type(), bent.message()));
    return recognition.puzzle();
  }
}
