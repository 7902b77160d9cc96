package io.github.pangrid.format.penpa.write;

import io.github.pangrid.codec.Json;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.DigitCheck;
import io.github.pangrid.format.penpa.answer.AnswerKey;
import io.github.pangrid.format.penpa.answer.LetterCase;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * Builds the answer check from the model's solution, and writes none that a solver could not pass.
 */
public final class CheckWriter {
  private static final String NUMBER = "number";

  private final Puzzle puzzle;
  private final ObjectLayer question;
  private final Board board;
  private final List<String> tags;
  private final Version version;
  private final Losses losses;

  public CheckWriter(
      Puzzle puzzle,
      ObjectLayer question,
      Board board,
      List<String> tags,
      Version version,
      Losses losses) {
    this.puzzle = puzzle;
    this.question = question;
    this.board = board;
    this.tags = tags;
    this.version = version;
    this.losses = losses;
  }

  /**
   * @param stated the options that the puzzle's own link had, if any
   * @param eitherCase whether the puzzle's solvers may type small letters or capitals
   */
  public WrittenCheck write(List<String> stated, boolean eitherCase) {
    Solution solution = puzzle.solution();
    List<String> ticked = stated.stream().filter(AnswerKey.OPTIONS::contains).toList();
    if (solution.isEmpty()) {
      return new WrittenCheck("", ticked, version, AnswerCheck.NONE);
    }
    if (!isPassable(solution)) {
      return new WrittenCheck("", ticked, version, AnswerCheck.GONE);
    }
    SolutionWriter writer = new SolutionWriter(puzzle, board, version, losses);
    boolean exactShading =
        stated.contains("surface_exact") || stated.contains(AnswerKey.OR + "surface_exact");
    List<ObjectLayer> answers =
        Stream.concat(Stream.of(solution), solution.alternatives().stream())
            .map(each -> writer.asEntered(each, exactShading))
            .toList();
    boolean bothCases = eitherCase && !tags.contains(LetterCase.TAG) && LetterCase.isFree(puzzle);
    WrittenCheck own =
        stated.isEmpty() ? null : check(answers, ticked, versionFor(answers.get(0), ticked));
    WrittenCheck check = own != null && !own.key().isEmpty() ? own : fitting(answers, bothCases);
    report(check, answers);
    return check.key().isEmpty() ? check : forLetters(check, bothCases);
  }

  private WrittenCheck fitting(List<ObjectLayer> answers, boolean bothCases) {
    List<String> options = fittingOptions(answers);
    boolean listsBoth = bothCases && options.equals(List.of(NUMBER));
    return check(answers, listsBoth ? List.of(AnswerKey.OR + NUMBER) : options, version);
  }

  private void report(WrittenCheck check, List<ObjectLayer> answers) {
    if (check.key().isEmpty()) {
      losses.dropped(
          "solution",
          List.of(),
          "Penpa+ can check nothing of this solution, so the answer check is lost.");
    } else if (check.result() == AnswerCheck.WEAKER) {
      losses.dropped(
          "solution",
          List.of(),
          "Penpa+ compares only one kind of entry in each alternative answer, so its check is"
              + " weaker.");
    }
    boolean hasUncheckedParts =
        answers.size() == 1 && answers.get(0).everything().count() > entryCount(check);
    if (hasUncheckedParts || !puzzle.solution().moves().isEmpty()) {
      losses.setting(
          "solution",
          "A solve link holds only what its check compares: the rest of the solution's drawing is"
              + " left out.");
    }
  }

  /** Adds the answer's other case, or says what the app cannot do with its letters. */
  private WrittenCheck forLetters(WrittenCheck check, boolean bothCases) {
    if (bothCases && AnswerKey.isEither(check.options())) {
      // These come last, since readers tell a list's kind by its place.
      ArrayNode lists = (ArrayNode) Json.parse(check.key());
      List<List<String>> own = lists.values().stream().map(Lenient::texts).toList();
      own.stream()
          .flatMap(LetterCase::otherSpellings)
          .forEach(list -> lists.add(Json.strings(list)));
      return new WrittenCheck(Json.write(lists), check.options(), check.version(), check.result());
    }
    if (bothCases) {
      losses.dropped(
          "solution",
          List.of(),
          "Penpa+ accepts the letters of this answer only as the solution has them, small or"
              + " capital: say which in the rules.");
    } else if (tags.contains(LetterCase.TAG) && LetterCase.exceedsTag(puzzle)) {
      losses.dropped(
          "solution",
          List.of(),
          "Under the tag \"alphabet\", Penpa+ checks the answer's letters and not its digits.");
    } else {
      return check;
    }
    return new WrittenCheck(check.key(), check.options(), check.version(), AnswerCheck.WEAKER);
  }

  private static long entryCount(WrittenCheck check) {
    return check.key().isEmpty()
        ? Long.MAX_VALUE
        : Lenient.items(Json.parse(check.key())).stream().mapToInt(JsonNode::size).sum();
  }

  private boolean isPassable(Solution solution) {
    if (DigitCheck.reportContradiction(puzzle.givens(), solution, losses)) {
      return false;
    }
    Set<Cell> open = new TreeSet<>(solution.any());
    if (!solution.digits().isEmpty()) {
      puzzle
          .clues(Latin.class)
          .forEach(
              block -> block.cells().stream().filter(puzzle.grid()::contains).forEach(open::add));
      open.removeAll(solution.digits().keySet());
      solution.empty().forEach(open::remove);
    }
    open.removeAll(puzzle.givens().keySet());
    if (!open.isEmpty()) {
      losses.dropped(
          "solution",
          open,
          "The solution leaves some cells open, and Penpa+ has no wildcard: the answer check is"
              + " lost.");
    }
    return open.isEmpty();
  }

  /** An old link's solution may include edges that only an old release counts. */
  private Version versionFor(ObjectLayer answer, List<String> options) {
    AnswerKey key = new AnswerKey(question, board, tags, version);
    boolean countsGivenEdges =
        options.contains("loopedge")
            && !options.contains("ignoreborder")
            && answer.all(Element.EDGE).stream()
                .anyMatch(edge -> edge.style() == LineStyles.ANSWER && key.isGivenEdge(edge));
    boolean hasQuadruple =
        question.all(Element.NUMBER).stream()
            .anyMatch(
                number ->
                    TextStyles.mode(number).equals(TextStyles.TAPA)
                        && board.points().spot(number.point()) == Spot.VERTEX);
    boolean drawsAlike = !hasQuadruple && board.header().flipX() == board.header().flipY();
    return countsGivenEdges && drawsAlike && !version.isUpTo(Version.COUNTS_GIVEN_EDGES)
        ? Version.COUNTS_GIVEN_EDGES
        : version;
  }

  /** Just the kinds that the solution has: with none ticked, stray shading would fail a sudoku. */
  public List<String> fittingOptions(List<ObjectLayer> answers) {
    AnswerKey key = new AnswerKey(question, board, tags, version);
    Function<ObjectLayer, List<String>> kinds =
        answer ->
            AnswerKey.KINDS.stream()
                .filter(kind -> !kind.endsWith("_exact") && !key.entries(answer, kind).isEmpty())
                .toList();
    if (answers.size() > 1) {
      Set<String> firsts =
          answers.stream()
              .flatMap(answer -> kinds.apply(answer).stream().limit(1))
              .collect(Collectors.toSet());
      return AnswerKey.KINDS.stream().filter(firsts::contains).map(AnswerKey.OR::concat).toList();
    }
    List<String> plain = kinds.apply(answers.get(0));
    return plain.isEmpty() && !answers.get(0).all(Element.SURFACE).isEmpty()
        ? List.of("surface_exact")
        : plain;
  }

  private WrittenCheck check(List<ObjectLayer> answers, List<String> options, Version rules) {
    AnswerKey key = new AnswerKey(question, board, tags, rules);
    ArrayNode lists = Json.array();
    boolean whole = answers.size() == 1;
    if (AnswerKey.isEither(options)) {
      for (String option : options) {
        String kind = option.substring(AnswerKey.OR.length());
        List<List<String>> found =
            answers.stream()
                .map(answer -> key.entries(answer, kind))
                .filter(entries -> !entries.isEmpty())
                .toList();
        (found.isEmpty() ? List.of(List.<String>of()) : found)
            .forEach(entries -> lists.add(AnswerKey.json(entries, kind.equals("surface_exact"))));
      }
      whole = answers.stream().allMatch(answer -> fittingOptions(List.of(answer)).size() <= 1);
    } else {
      key.all(answers.get(0), options)
          .forEach(
              entries ->
                  lists.add(
                      AnswerKey.json(
                          entries, lists.isEmpty() && options.contains("surface_exact"))));
    }
    boolean empty = lists.values().stream().allMatch(JsonNode::isEmpty);
    return new WrittenCheck(
        empty ? "" : Json.write(lists),
        options,
        rules,
        empty ? AnswerCheck.GONE : whole ? AnswerCheck.WHOLE : AnswerCheck.WEAKER);
  }
}
