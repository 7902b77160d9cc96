package io.github.pangrid.batch;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a column holds, by the words of its heading in English or German. The first role that has
 * one of them counts, so that a "puzzle id" or a "solution link" is no puzzle.
 */
enum Role {
  SOLUTION("solutions?|soln?|solved|answers?|\\w*l(ö|oe?)sung(en|slink)?|antwort(en)?"),
  /** Text in which a link may be mentioned. */
  REMARK(
      "notes?|comments?|remarks?|rules?|description|examples?|hints?|video|youtube|notiz(en)?"
          + "|kommentare?|bemerkung(en)?|regeln?|beschreibung|beispiele?|hinweise?"),
  /** Of a puzzle. It may be linked to the puzzle, but its digits are none. */
  FACT(
      "#|n|u?id|nr|no|num(ber)?|index|seed|hash|rating|score|points|difficulty|level|size|count"
          + "|date|time(stamp)?|year|title|name|author|setter|genre|type|tags?|nummer|bewertung"
          + "|punkte|schwierigkeit|größe|datum|zeit|jahr|titel|autor(in)?|typ"),
  PUZZLE(
      "puzzles?|links?|urls?|sudokus?|sudokupad|penpa|ctc|quiz(zes)?|questions?|problems?|givens"
          + "|grid|board|r(ä|ae)tsel(link)?|aufgaben?|vorgaben|adresse"),
  UNKNOWN("");

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}#]++|(?<=\\p{Ll})(?=\\p{Lu})");

  /** A "link with answer check" is no solution. */
  private static final Pattern ANSWER_CHECK =
      Pattern.compile("(?iu)\\b(with|without|no|mit|ohne) \\p{L}++|(answer|solution).?check");

  @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
  private final Pattern words;

  Role(String words) {
    this.words = Pattern.compile(words);
  }

  static Role of(String heading) {
    List<String> named =
        BETWEEN_WORDS
            .splitAsStream(ANSWER_CHECK.matcher(heading).replaceAll(""))
            .filter(word -> !word.isEmpty())
            .map(word -> word.toLowerCase(Locale.ROOT))
            .toList();
    return Arrays.stream(values())
        .filter(role -> named.stream().anyMatch(role.words.asMatchPredicate()))
        .findFirst()
        .orElse(UNKNOWN);
  }
}
