package io.github.pangrid.batch;

import io.github.pangrid.format.DigitText;
import io.github.pangrid.link.Pasted;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something in a row that may be its puzzle.
 *
 * @param column the heading over it; empty if there is none
 */
record Candidate(String input, Claim claim, String column) {
  /** How good its claim is, from the best down. A row's best candidates are its puzzles. */
  enum Claim {
    PLAIN,
    /** Beside a link in a table, it is most likely the same puzzle again. */
    HEADED_DIGITS,
    OTHER_DIGITS,
    /** Of a link that has lost its start. */
    REMAINS,
    MENTIONED,
    FULL_GRID,
    /** Reading it only tells what is wrong with it. */
    OTHER_LINK,
    /** It is never read, and nor is what follows. */
    SOLUTION,
    NUMBER
  }

  private static final Pattern DIGITS =
      Pattern.compile("(?<![\\w./=+%&?-])[0-9._*xX-]{16,}+(?![\\w/])");
  private static final Pattern PLAIN_CELLS = Pattern.compile("[0-9.]++");
  private static final Pattern BASE_64 = Pattern.compile("[A-Za-z0-9+/%]{60,}+");

  /** A longer run of cells is a sudoku that has lost or gained some. */
  private static final int LONGEST_NUMBER = 50;

  static List<Candidate> in(Row.Field field) {
    String text = field.text();
    if (field.role() == Role.PUZZLE && text.endsWith("}") && Pasted.json(text).isPresent()) {
      return List.of(new Candidate(text, Claim.PLAIN, field.name()));
    }
    if (fillsABoard(text) && PLAIN_CELLS.matcher(text).matches()) {
      return List.of(new Candidate(text, claim(text, field), field.name()));
    }
    List<Pasted.Found> links = Pasted.links(text);
    List<Candidate> found = new ArrayList<>();
    links.forEach(link -> found.add(new Candidate(link.link(), claim(link, field), field.name())));
    if (links.size() == 1 && links.get(0).link().equals(text)) {
      return found;
    }
    for (String cells : digitsIn(text)) {
      found.add(new Candidate(cells, claim(cells, field), field.name()));
    }
    if (found.isEmpty()
        && (field.role() == Role.PUZZLE || field.name().isEmpty())
        && holdsAPayload(text)) {
      found.add(new Candidate(text, Claim.REMAINS, field.name()));
    }
    return found;
  }

  /** Whether it holds what is left of a long link. */
  private static boolean holdsAPayload(String text) {
    return BASE_64
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .anyMatch(run -> Stream.of("[^a-z]*", "[^A-Z]*", "\\D*").noneMatch(run::matches));
  }

  private static List<String> digitsIn(String text) {
    List<String> strings =
        DIGITS
            .matcher(text)
            .results()
            .map(run -> withoutPunctuation(run.group()))
            .filter(run -> fillsABoard(run) || run.length() > LONGEST_NUMBER)
            .filter(
                run ->
                    run.matches("\\.++|.*\\d.*") && (fillsABoard(run) || !run.matches("\\.+\\d*")))
            .toList();
    if (!strings.isEmpty()) {
      return strings;
    }
    String spaced = DigitText.cellsOf(text);
    return fillsABoard(spaced) && spaced.matches(".*\\d.*") ? List.of(spaced) : List.of();
  }

  /** Markdown's emphasis and a sentence's full stop look like empty cells. */
  private static String withoutPunctuation(String run) {
    return Stream.of(
            run, run.replaceAll("^[*_]++|(?<![*_])[*_]++$", ""), run.replaceFirst("\\.$", ""))
        .filter(Candidate::fillsABoard)
        .findFirst()
        .orElse(run);
  }

  private static boolean fillsABoard(String cells) {
    return DigitText.sizeOf(cells.length()) > 0;
  }

  private static Claim claim(Pasted.Found link, Row.Field field) {
    if (!link.isPuzzle()) {
      return Claim.OTHER_LINK;
    }
    return switch (field.role()) {
      case SOLUTION -> Claim.SOLUTION;
      case REMARK -> Claim.MENTIONED;
      case FACT, PUZZLE, UNKNOWN -> Claim.PLAIN;
    };
  }

  private static Claim claim(String cells, Row.Field field) {
    return switch (field.role()) {
      case SOLUTION -> Claim.SOLUTION;
      case PUZZLE -> DigitText.isFull(cells) ? Claim.FULL_GRID : Claim.HEADED_DIGITS;
      case FACT, REMARK -> cells.length() > LONGEST_NUMBER ? Claim.MENTIONED : Claim.NUMBER;
      case UNKNOWN -> claimByItsLook(cells, field);
    };
  }

  /** Ids, dates and decimals often have 16 characters, and so has a small sudoku. */
  private static Claim claimByItsLook(String cells, Row.Field field) {
    boolean small = DigitText.sizeOf(cells.length()) == 4;
    boolean alone =
        field.name().isEmpty() && field.text().equals(cells) && !cells.matches("\\d+\\.?\\d+");
    if (small && !alone && (cells.matches("\\d+\\.\\d+") || !DigitText.couldBeSolved(cells))) {
      return Claim.NUMBER;
    }
    if (DigitText.isFull(cells)) {
      boolean labelled = field.text().length() < 200 && Role.of(field.text()) == Role.SOLUTION;
      return labelled ? Claim.SOLUTION : Claim.FULL_GRID;
    }
    return field.name().isEmpty() && !(small && cells.matches("\\d+"))
        ? Claim.PLAIN
        : Claim.OTHER_DIGITS;
  }
}
