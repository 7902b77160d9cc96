package io.github.pangrid.batch;

import io.github.pangrid.batch.Candidate.Claim;
import io.github.pangrid.format.DigitText;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line of a list, or one row of a table, and the puzzles in it. */
final class Row {
  /** What is left of a link, a digit string or JSON, and is found in no title. */
  private static final Pattern SCRAP =
      Pattern.compile(
          String.join(
              "|",
              "^\\{",
              "[0-9.]{15}",
              "[?&#][\\w-]{1,30}=",
              "(app|com)/\\w",
              "^[\\w.]{0,30}/(?=\\d{0,9}[a-zA-Z])(?=[a-zA-Z]{0,9}\\d)\\w{6}",
              "(?=[\\w+/%=]{20})[A-Za-z/]{0,19}[\\d+%][A-Za-z0-9+/%=]{12}"));

  private static final String LOST_START =
      "this looks like a link that has lost its start: copy it again";
  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d++[eE]\\+\\d++");

  /** A cell with its column's heading, or a whole line with none. */
  record Field(String name, Role role, String text) {}

  /** Is told of what a row holds besides its puzzles. */
  interface Notes {
    void add(Item row, String note);

    /** For what most rows of a list are likely to hold. */
    void addOnce(Item row, String note);
  }

  private final Item whole;
  private final List<Field> fields;
  private final List<Candidate> candidates;

  Row(Item line, @Nullable Heading heading) {
    Item whole = line.part(0, line.input().strip(), PageFacts.NONE);
    List<Field> fields = List.of(new Field("", Role.UNKNOWN, whole.input()));
    List<Candidate> candidates = List.of();
    try {
      Limit.INPUT_BYTES.check(line.input().length());
      fields = heading == null ? fields : heading.fieldsOf(line.input()).orElse(fields);
      candidates = fields.stream().flatMap(field -> Candidate.in(field).stream()).toList();
    } catch (PangridException e) {
      whole = whole.failed(e);
    }
    this.whole = whole;
    this.fields = fields;
    this.candidates = candidates;
  }

  static boolean holdsAPuzzle(String comment) {
    return new Row(Item.of("", "", comment.replaceFirst("^[#/]++", "")), null)
        .candidates.stream()
            .anyMatch(found -> found.claim() != Claim.OTHER_LINK && found.claim() != Claim.NUMBER);
  }

  Item whole() {
    return whole;
  }

  boolean isInTable() {
    return fields.size() > 1;
  }

  /** Whether nothing in it looks like a puzzle, not even a spoiled one. */
  boolean isProse() {
    return candidates.isEmpty() && whole.error().isEmpty() && !SCRAP.matcher(whole.input()).find();
  }

  /** Its puzzles, or one item that fails. Only a solution on a line of its own gives nothing. */
  List<Item> items(Notes notes) {
    Optional<Claim> best =
        candidates.stream()
            .filter(this::mayBeRead)
            .map(Candidate::claim)
            .min(Comparator.naturalOrder());
    List<String> chosen =
        candidates.stream()
            .filter(found -> best.equals(Optional.of(found.claim())) && mayBeRead(found))
            .map(Candidate::input)
            .distinct()
            .limit(best.equals(Optional.of(Claim.OTHER_LINK)) ? 1 : Long.MAX_VALUE)
            .toList();
    candidates.stream()
        .filter(found -> !chosen.contains(found.input()))
        .forEach(found -> tell(found, notes));
    if (!chosen.isEmpty()) {
      return IntStream.range(0, chosen.size())
          .mapToObj(i -> whole.part(i, chosen.get(i), PageFacts.NONE))
          .map(item -> best.get() == Claim.REMAINS ? item.failed(LOST_START) : item)
          .toList();
    }
    boolean solution =
        !isInTable() && candidates.stream().anyMatch(found -> found.claim() == Claim.SOLUTION);
    return solution ? List.of() : List.of(failure());
  }

  /** Where a puzzle's own cell is empty, a link in the notes does not stand in for it. */
  private boolean mayBeRead(Candidate found) {
    return switch (found.claim()) {
      case SOLUTION, NUMBER -> false;
      case MENTIONED, OTHER_LINK -> puzzleField().filter(field -> field.text().isEmpty()).isEmpty();
      case FULL_GRID ->
          puzzleField()
              .filter(field -> !field.name().equals(found.column()) && !isTitle(field))
              .isEmpty();
      case PLAIN, HEADED_DIGITS, OTHER_DIGITS, REMAINS -> true;
    };
  }

  private static boolean isTitle(Field field) {
    return !field.text().isEmpty() && DigitText.cellsOf(field.text()).length() < 10;
  }

  private Optional<Field> puzzleField() {
    return fields.stream()
        .filter(field -> field.role() == Role.PUZZLE)
        .max(Comparator.comparingInt(field -> field.text().length()));
  }

  private void tell(Candidate found, Notes notes) {
    String where = found.column().isEmpty() ? "" : " under \"" + found.column() + "\"";
    switch (found.claim()) {
      case SOLUTION, FULL_GRID ->
          notes.addOnce(whole, "holds a solution" + where + ", which is passed over");
      case NUMBER -> {
        if (found.column().isEmpty()) {
          notes.addOnce(whole, "holds a number of a sudoku's length, which is passed over");
        }
      }
      case PLAIN, HEADED_DIGITS, OTHER_DIGITS, REMAINS, MENTIONED ->
          notes.add(
              whole,
              "also holds " + Item.shortened(found.input()) + where + ", which is passed over");
      case OTHER_LINK -> {}
    }
  }

  /** It holds nothing that an archive would keep, and take for a puzzle when it tries again. */
  private Item failure() {
    if (!whole.error().isEmpty()) {
      return whole;
    }
    Optional<Field> own = puzzleField();
    String text = own.map(Field::text).orElse(whole.input());
    Item blank = candidates.isEmpty() ? whole : whole.part(0, "", PageFacts.NONE);
    if (own.isPresent() && text.isEmpty()) {
      return blank.failed("the row has nothing under \"" + own.get().name() + "\"");
    }
    if (ROUNDED.matcher(text).matches()) {
      return blank.failed(
          "a spreadsheet has rounded this digit string to "
              + text
              + ": format its column as text, and enter it again");
    }
    // The reader can tell what is wrong with a digit string of another length.
    return own.isPresent() || candidates.isEmpty()
        ? whole.part(0, text, PageFacts.NONE)
        : blank.failed("the row holds no puzzle link, and its digits are a number or a solution");
  }
}
