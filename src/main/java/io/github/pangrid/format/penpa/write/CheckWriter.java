package io.github.pangrid.format.penpa.write;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.penpa.answer.AnswerKey;
import io.github.pangrid.format.penpa.answer.LetterCase;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.tiling.Spot;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * Builds the answer check from the model's solution, and writes none that a solver could not pass.
 */
public record CheckWriter(
    Puzzle puzzle, ObjectLayer question, Editor editor, List<String> tags, Losses losses) {
  private static final String NO_MOVES = "Penpa+ has no place for the solution's tile moves.";
  private static final List<String> NUMBERS = List.of("number");

  /**
   * The check that a link carries.
   *
   * @param lists what a solver's layer is compared with
   * @param version the release whose rules they follow
   */
  public record Check(ArrayNode lists, List<String> options, Version version, AnswerCheck result) {
    int entryCount() {
      return lists.values().stream().mapToInt(JsonNode::size).sum();
    }

    /** Empty if there is no check. */
    public String key() {
      return entryCount() == 0 ? "" : Json.write(lists);
    }
  }

  /** An edit link has only its boxes ticked, for when the setter makes a link for solving. */
  public Check forEditing(JsonNode extras, ObjectLayer answer) {
    List<String> options =
        extras.isEmpty()
            ? fittingOptions(List.of(answer))
            : ticked(Lenient.texts(extras.path(Extras.CHECK)));
    Solution solution = puzzle.solution();
    if (!puzzle.progress().isEmpty()) {
      losses.dropped(
          "progress",
          List.of(),
          "The answer layer of an edit link holds the solution, so a solver's progress is left"
              + " out.");
    }
    if (!solution.moves().isEmpty()) {
      losses.setting("solution", NO_MOVES);
    }
    if (!solution.alternatives().isEmpty() || !solution.any().isEmpty()) {
      losses.dropped(
          "solution",
          solution.any(),
          "An edit link holds one answer, with no alternatives and no cells that accept anything.");
      return unlisted(options, AnswerCheck.WEAKER);
    }
    return unlisted(options, solution.isEmpty() ? AnswerCheck.NONE : AnswerCheck.WHOLE);
  }

  private static List<String> ticked(List<String> stated) {
    return stated.stream().filter(AnswerKey.OPTIONS::contains).toList();
  }

  private Check unlisted(List<String> options, AnswerCheck result) {
    return new Check(Json.array(), options, editor.version(), result);
  }

  private void dropped(String message) {
    losses.dropped("solution", List.of(), message);
  }

  /** Keeps the options that the puzzle's own link had, if they check anything. */
  public Check forSolving(JsonNode extras) {
    Solution solution = puzzle.solution();
    List<String> stated = Lenient.texts(extras.path(Extras.CHECK));
    List<String> ticked = ticked(stated);
    if (solution.isEmpty()) {
      return unlisted(ticked, AnswerCheck.NONE);
    }
    if (!isPassable(solution)) {
      return unlisted(ticked, AnswerCheck.GONE);
    }
    SolutionWriter writer = new SolutionWriter(puzzle, editor, losses);
    boolean exactShading =
        stated.contains(AnswerKey.EXACT_SHADING)
            || stated.contains(AnswerKey.OR + AnswerKey.EXACT_SHADING);
    List<ObjectLayer> answers =
        Stream.concat(Stream.of(solution), solution.alternatives().stream())
            .map(each -> writer.asEntered(each, exactShading))
            .toList();
    boolean eitherCase = !Extras.isFromPenpa(puzzle) || stated.contains(Extras.EITHER_CASE);
    boolean bothCases = eitherCase && !tags.contains(LetterCase.TAG) && LetterCase.isFree(puzzle);
    Check own =
        stated.isEmpty() ? null : check(answers, ticked, versionFor(answers.get(0), ticked));
    Check check = own != null && own.entryCount() > 0 ? own : fitting(answers, bothCases);
    report(check, answers);
    return check.entryCount() == 0 ? check : forLetters(check, bothCases);
  }

  private Check fitting(List<ObjectLayer> answers, boolean bothCases) {
    List<String> options = fittingOptions(answers);
    boolean listsBoth = bothCases && options.equals(NUMBERS);
    return check(answers, listsBoth ? AnswerKey.either(options) : options, editor.version());
  }

  private void report(Check check, List<ObjectLayer> answers) {
    int checked = check.entryCount();
    if (checked == 0) {
      dropped("Penpa+ can check nothing of this solution, so the answer check is lost.");
    } else if (check.result() == AnswerCheck.WEAKER) {
      dropped(
          "Penpa+ compares only one kind of entry in each alternative answer, so its check is"
              + " weaker.");
    }
    boolean hasUncheckedParts =
        answers.size() == 1 && checked > 0 && answers.get(0).everything().count() > checked;
    // The check knows one kind of star.
    boolean hasOtherStars =
        checked > 0
            && answers.get(0).all(Element.SYMBOL).stream()
                .anyMatch(symbol -> symbol.name().equals("star") && symbol.variant(1) != 1);
    if (hasUncheckedParts || hasOtherStars) {
      losses.approximated(
          "solution",
          List.of(),
          "A link for solving holds only what its answer check compares, so the rest of the"
              + " solution's drawing is left out. A link for editing keeps it.");
    }
    if (!puzzle.solution().moves().isEmpty()) {
      losses.setting("solution", NO_MOVES);
    }
  }

  /** Adds the answer's other case, or says what the app cannot do with its letters. */
  private Check forLetters(Check check, boolean bothCases) {
    if (bothCases && AnswerKey.isEither(check.options())) {
      // These come last, since readers tell a list's kind by its place.
      List<List<String>> own = check.lists().values().stream().map(Lenient::texts).toList();
      own.stream()
          .flatMap(LetterCase::otherSpellings)
          .map(Json::strings)
          .forEach(check.lists()::add);
      return check;
    }
    if (bothCases) {
      dropped(
          "Penpa+ accepts the letters of this answer only as the solution has them, small or"
              + " capital: say which in the rules.");
    } else if (tags.contains(LetterCase.TAG) && LetterCase.exceedsTag(puzzle)) {
      dropped("Under the tag \"alphabet\", Penpa+ checks the answer's letters and not its digits.");
    } else {
      return check;
    }
    return new Check(check.lists(), check.options(), check.version(), AnswerCheck.WEAKER);
  }

  private boolean isPassable(Solution solution) {
    if (DigitCheck.reportContradiction(puzzle.givens(), solution, losses)) {
      return false;
    }
    Set<Cell> open = new TreeSet<>(solution.any());
    if (!solution.digits().isEmpty()) {
      for (Latin block : puzzle.clues(Latin.class)) {
        block.cells().stream().filter(puzzle.grid()::contains).forEach(open::add);
      }
      open.removeAll(solution.digits().keySet());
      solution.empty().forEach(open::remove);
    }
    open.removeAll(puzzle.givens().keySet());
    if (!open.isEmpty()) {
      losses.dropped(
          "solution",
          open,
          "The solution leaves some cells open, and no cell in Penpa+ accepts anything: the answer"
              + " check is lost.");
    }
    return open.isEmpty();
  }

  /** An old link's solution may include edges that only an old release counts. */
  private Version versionFor(ObjectLayer answer, List<String> options) {
    Version version = editor.version();
    AnswerKey key = key(version);
    boolean countsGivenEdges =
        options.contains("loopedge")
            && !options.contains("ignoreborder")
            && answer.all(Element.EDGE).stream()
                .anyMatch(edge -> edge.style() == LineStyles.ANSWER && key.isGivenEdge(edge));
    boolean hasQuadruple =
        question.all(Element.NUMBER).stream()
            .filter(number -> number.mode().equals(TextStyles.TAPA))
            .anyMatch(number -> editor.points().spot(number.point()) == Spot.VERTEX);
    boolean drawsAlike = !hasQuadruple && !editor.header().isMirrored();
    return countsGivenEdges && drawsAlike && !version.isUpTo(Version.COUNTS_GIVEN_EDGES)
        ? Version.COUNTS_GIVEN_EDGES
        : version;
  }

  /** Just the kinds that the solution has: with none ticked, stray shading would fail a sudoku. */
  private List<String> fittingOptions(List<ObjectLayer> answers) {
    AnswerKey key = key(editor.version());
    List<List<String>> kinds = answers.stream().map(key::plainKinds).toList();
    if (answers.size() > 1) {
      Predicate<String> comesFirst =
          kind -> kinds.stream().anyMatch(each -> each.indexOf(kind) == 0);
      return AnswerKey.either(AnswerKey.KINDS.stream().filter(comesFirst).toList());
    }
    boolean onlyColors = kinds.get(0).isEmpty() && answers.get(0).has(Element.SURFACE);
    return onlyColors ? List.of(AnswerKey.EXACT_SHADING) : kinds.get(0);
  }

  private Check check(List<ObjectLayer> answers, List<String> options, Version rules) {
    AnswerKey key = key(rules);
    ArrayNode lists = Json.array();
    boolean whole = answers.size() == 1;
    if (AnswerKey.isEither(options)) {
      for (String option : options) {
        String kind = option.substring(AnswerKey.OR.length());
        boolean exactShading = kind.equals(AnswerKey.EXACT_SHADING);
        List<List<String>> found =
            answers.stream()
                .map(answer -> key.entries(answer, kind))
                .filter(entries -> !entries.isEmpty())
                .toList();
        found.forEach(entries -> lists.add(AnswerKey.json(entries, exactShading)));
        if (found.isEmpty()) {
          lists.addArray();
        }
      }
      whole = answers.stream().allMatch(answer -> key.plainKinds(answer).size() <= 1);
    } else {
      for (List<String> entries : key.all(answers.get(0), options)) {
        boolean exactShading = lists.isEmpty() && options.contains(AnswerKey.EXACT_SHADING);
        lists.add(AnswerKey.json(entries, exactShading));
      }
    }
    boolean empty = lists.values().stream().allMatch(JsonNode::isEmpty);
    AnswerCheck result = whole ? AnswerCheck.WHOLE : AnswerCheck.WEAKER;
    return new Check(lists, options, rules, empty ? AnswerCheck.GONE : result);
  }

  private AnswerKey key(Version rules) {
    return new AnswerKey(question, editor.board(), tags, rules);
  }
}
