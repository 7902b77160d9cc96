package io.github.pangrid.infer;

import io.github.pangrid.infer.Subject.Mention;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a text's sentences in turn, and remembers what the latest ones spoke of. */
final class Parser {
  /** No rule that the sayings know takes more, and the patterns are spared hostile text. */
  private static final int LONGEST_SENTENCE = 400;

  private static final int LONGEST_HEADING = 6;

  /** So few words on a line of their own are a heading, even without a colon. */
  private static final int BARE_HEADING = 3;

  private static final int MOST_TOKENS = 30;
  private static final int MOST_JOINTS = 6;
  private static final Pattern BULLET = Pattern.compile("^[^\\p{L}\\d(]*+(?:\\w{1,2}[.)] )?");
  private static final Pattern HEADING =
      Pattern.compile("([^.:;,]{2,50}?)\\s*(?::(?!\\d)| [-–—] )(.*)");
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "\\((?:e\\.? ?g|i\\.? ?e|for example|so)\\b[^()]*+\\)|\\b(?:e\\.?g|for example|for"
              + " instance|such as)\\b.*");
  private static final Pattern ASIDE =
      Pattern.compile("\\([^()]*+\\)|\\b(?:i\\.? ?e|meaning|that is,)\\b.*");
  private static final Pattern RESTATES = Pattern.compile("i\\.? ?e|meaning|that is");
  private static final Pattern JOINT =
      Pattern.compile(";|:(?!\\d)|,? (?:and|but|while|whereas) |, ");
  private static final Pattern HEDGE =
      Pattern.compile(
          "\\b(?:if|when|unless|either|or|except|excluding|however|but|some|one|only|instead)\\b");

  /** These alone are too little to go on about what was spoken of. */
  private static final Set<String> TOO_LITTLE =
      Set.of(
          "all", "only", "odd", "even", "prime", "same", "perfect", "above", "below", "atleast",
          "atmost");

  private static final Set<String> OF_EACH =
      Set.of("relation", "total", "no-repeats", "renban", "all-given");
  private static final Pattern COUNTED =
      Pattern.compile("\\b(?:the|all) (?:\\d\\d?|two|three|four|five|six|seven|eight|nine) ");

  /** These have no name or look of their own that would bear them out. */
  private static final Set<String> FREE = Set.of("relation", "total", "each-cell");

  private static final Pattern TWIST =
      Pattern.compile(
          "\\b(?:except|unless|path|loop|snake|shaded|wrong|false|may or may not|lie\\b(?!"
              + " (?:strictly|between|on|in|outside|along|within))|(?:is|are|be)"
              + " either|instead|ignor|exempt|only (?:see|count|appl|sum|those|cells|digits)|one"
              + " colou?r|of the same colou?r as)");

  private final List<Subject> spokenOf = new ArrayList<>();

  /** What was spoken of in words that suggest a twist. */
  private final List<Subject> inDoubt = new ArrayList<>();

  /** What was spoken of in a sentence that is not understood at all. */
  private final List<Subject> unread = new ArrayList<>();

  private final Map<String, Gist> gists = new HashMap<>();
  private @Nullable Subject context;

  /** The latest heading, which is the setter's name for a clue. */
  private Gist name = Gist.EMPTY;

  /**
   * What a sentence says.
   *
   * @param isWhole whether it says nothing else
   */
  record Parsed(List<Statement> statements, boolean isWhole) {
    static final Parsed NOTHING = new Parsed(List.of(), false);

    Parsed and(Parsed other) {
      return new Parsed(
          Stream.concat(statements.stream(), other.statements.stream()).toList(),
          isWhole && other.isWhole);
    }
  }

  /** All the subjects so far, of the sentences that were not understood too. */
  List<Subject> spokenOf() {
    return spokenOf;
  }

  /** Whether a sentence that is not understood may put a twist on what this one says. */
  boolean doubts(Parsed parsed) {
    for (Statement statement : parsed.statements()) {
      Subject subject = statement.subject();
      Stream<Subject> twisted =
          FREE.contains(statement.saying())
              ? Stream.concat(inDoubt.stream(), unread.stream())
              : inDoubt.stream();
      if (subject != null && twisted.anyMatch(subject::isRepeatedBy)) {
        return true;
      }
    }
    return false;
  }

  private Gist gistOf(String text) {
    return gists.computeIfAbsent(text, Lexicon::gist);
  }

  Parsed read(String sentence) {
    String text = BULLET.matcher(RulesText.folded(sentence)).replaceFirst("");
    if (text.length() > LONGEST_SENTENCE) {
      context = null;
      return Parsed.NOTHING;
    }
    Matcher heading =
        HEADING.matcher(
            text.split(" ", -1).length <= BARE_HEADING && !text.contains(":") && !text.endsWith(".")
                ? text + ":"
                : text);
    if (heading.matches()
        && heading.group(1).split(" ", -1).length <= LONGEST_HEADING
        && !Topic.of("plain").finds("limit", heading.group(1))) {
      name = gistOf(heading.group(1));
      context = Subject.ofHeading(name);
      spokenOf.addAll(Stream.ofNullable(context).toList());
      text = heading.group(2);
    }
    text = EXAMPLE.matcher(text).replaceAll(" ");
    Parsed parsed = clauses(text, context, false);
    if (!parsed.isWhole()) {
      parsed = withoutAsides(text);
    }
    if (parsed.statements().isEmpty()) {
      Subject.mentionsIn(gistOf(text), name).forEach(mention -> unread.add(mention.subject()));
    }
    if (!parsed.isWhole() && TWIST.matcher(text).find()) {
      List<Mention> mentions = Subject.mentionsIn(gistOf(text), name);
      (mentions.isEmpty()
              ? spokenOf.stream().skip(Math.max(0, spokenOf.size() - 1))
              : mentions.stream().map(Mention::subject))
          .forEach(inDoubt::add);
    }
    remember(text, parsed);
    return parsed;
  }

  /** An aside may hold a twist, so a sentence is whole only if its asides say the same again. */
  private Parsed withoutAsides(String text) {
    String bare = ASIDE.matcher(text).replaceAll(" ");
    if (bare.equals(text) && !JOINT.matcher(text).find()) {
      return Parsed.NOTHING;
    }
    Parsed parsed = clauses(bare, context, !HEDGE.matcher(bare).find());
    boolean restated =
        parsed.isWhole()
            && ASIDE
                .matcher(text)
                .results()
                .allMatch(aside -> RESTATES.matcher(aside.group()).lookingAt());
    return restated ? parsed : new Parsed(parsed.statements(), false);
  }

  private void remember(String text, Parsed parsed) {
    List<Subject> subjects =
        Subject.mentionsIn(gistOf(text), name).stream()
            .map(mention -> mention.subject().following(context))
            .toList();
    spokenOf.addAll(subjects);
    if (!subjects.isEmpty()) {
      context = subjects.get(0);
    } else if (parsed.statements().stream().allMatch(statement -> statement.subject() == null)) {
      context = null;
    }
  }

  /**
   * The text as one clause, or else as several. {@code inPart} takes those that are understood
   * where others are not.
   */
  private Parsed clauses(String text, @Nullable Subject earlier, boolean inPart) {
    Parsed whole = clause(text, earlier);
    if (whole.isWhole()) {
      return whole.statements().get(0).saying().endsWith("sums")
          ? atItsAnd(text, earlier, whole)
          : whole;
    }
    List<MatchResult> joints = jointsIn(text);
    for (int i = joints.size() - 1; i >= 0; i--) {
      MatchResult joint = joints.get(i);
      Parsed first = clause(text.substring(0, joint.start()), earlier);
      // "Not all" goes on past its "and".
      if (first.isWhole() && !first.statements().get(0).gist().has("notall")) {
        Statement said = first.statements().get(0);
        String rest = text.substring(joint.end());
        // What follows "the totals are" may still be said of the totals.
        Parsed both =
            first.and(
                clauses(
                    rest,
                    said.saying().endsWith("sums") && !rest.contains("digit")
                        ? null
                        : said.subject(),
                    inPart));
        return both.isWhole() || (inPart && !joint.group().equals(", ")) ? both : Parsed.NOTHING;
      }
    }
    int semicolon = text.indexOf(';');
    return semicolon < 0 || !inPart
        ? Parsed.NOTHING
        : Parsed.NOTHING.and(clauses(text.substring(semicolon + 1), null, true));
  }

  private static List<MatchResult> jointsIn(String text) {
    List<MatchResult> joints = new ArrayList<>();
    for (Matcher joint = JOINT.matcher(text); joints.size() < MOST_JOINTS && joint.find(); ) {
      joints.add(joint.toMatchResult());
    }
    return joints;
  }

  /** Without its "and", "they sum to the total and are different" is a rule on different sums. */
  private Parsed atItsAnd(String text, @Nullable Subject earlier, Parsed whole) {
    Subject subject = whole.statements().get(0).subject();
    return jointsIn(text).stream()
        .filter(joint -> joint.group().contains("and"))
        .map(
            joint ->
                clause(text.substring(0, joint.start()), earlier)
                    .and(clause(text.substring(joint.end()), subject)))
        .filter(Parsed::isWhole)
        .findFirst()
        .orElse(whole);
  }

  private Parsed clause(String text, @Nullable Subject earlier) {
    Gist gist = gistOf(text);
    if (gist.tokens().size() > MOST_TOKENS || !Subject.mayHoldTheUnknown(gist, name)) {
      return Parsed.NOTHING;
    }
    List<Mention> mentions = Subject.mentionsIn(gist, name);
    // The heading's words may be a part of the name, or of the rule.
    for (List<Mention> all :
        name.tokens().isEmpty()
            ? List.of(mentions)
            : List.of(mentions, Subject.mentionsIn(gist, Gist.EMPTY))) {
      for (Mention mention : all) {
        Subject subject = mention.subject().fromItsCircle(all).following(earlier);
        Parsed parsed = said(subject, without(gist, mention, all));
        if (!parsed.isWhole() && isCounted(text, gist, mention)) {
          parsed = said(subject, without(gist, mention, all).withoutFirstNumber());
        }
        if (parsed.isWhole()) {
          return parsed;
        }
      }
    }
    Parsed ofEach =
        text.contains(" and ") || text.contains(" or ")
            ? ofEach(gist, mentions, earlier)
            : Parsed.NOTHING;
    if (ofEach.isWhole()) {
      return ofEach;
    }
    // After a sentence on a line, "adjacent digits" are still those on it.
    boolean goesOn =
        earlier != null
            && (earlier.noun() == Noun.LINE || earlier.noun() == null)
            && gist.first(
                    "orthogonal",
                    "corner",
                    "rising",
                    "falling",
                    "across",
                    "down",
                    "knight",
                    "king",
                    "block")
                .isEmpty();
    Parsed ofEarlier =
        earlier == null
                || !mentions.isEmpty()
                || gist.tokens().stream()
                    .allMatch(token -> TOO_LITTLE.contains(token) || Gist.isNumber(token))
            ? Parsed.NOTHING
            : said(earlier, gist);
    Parsed ofBoard =
        goesOn && mentions.isEmpty() && (ofEarlier.isWhole() || gist.has("adjacent"))
            ? Parsed.NOTHING
            : said(null, gist);
    return ofBoard.isWhole() ? ofBoard : ofEarlier;
  }

  /** "The four grey areas" are all of them, but "two grey areas" may be any. */
  private static boolean isCounted(String text, Gist gist, Mention mention) {
    return mention.from() > 0
        && Gist.isNumber(gist.tokens().get(mention.from() - 1))
        && new Gist(gist.tokens().subList(0, mention.from())).numbers().size() == 1
        && COUNTED.matcher(text).find();
  }

  /** "Purple lines and white dots join consecutive digits" is said of both. */
  private static Parsed ofEach(Gist gist, List<Mention> mentions, @Nullable Subject earlier) {
    if (mentions.size() < 2
        || !Set.of("or", "all")
            .containsAll(gist.tokens().subList(mentions.get(0).to(), mentions.get(1).from()))) {
      return Parsed.NOTHING;
    }
    List<String> rest = new ArrayList<>(gist.tokens());
    rest.subList(mentions.get(0).from(), mentions.get(1).to()).clear();
    Parsed both =
        said(mentions.get(0).subject().following(earlier), new Gist(rest))
            .and(said(mentions.get(1).subject(), new Gist(rest)));
    // Things that are compared, or that carry each other, are not spoken of apart.
    return both.isWhole()
            && OF_EACH.contains(both.statements().get(0).saying())
            && !mentions.get(1).subject().isRepeatedBy(mentions.get(0).subject())
            && Stream.of(0, 1)
                .map(i -> mentions.get(i).subject().noun())
                .allMatch(noun -> noun != null && noun != Noun.OUTSIDE)
        ? both
        : Parsed.NOTHING;
  }

  /** The gist without this mention, and with a sign for each other one of the same things. */
  private static Gist without(Gist gist, Mention subject, List<Mention> mentions) {
    List<String> tokens = new ArrayList<>(gist.tokens());
    for (int i = mentions.size() - 1; i >= 0; i--) {
      Mention mention = mentions.get(i);
      List<String> words = tokens.subList(mention.from(), mention.to());
      if (subject.subject().isRepeatedBy(mention.subject())) {
        // In "red lines are parity lines", the second name is what is said.
        words
            .subList(
                mention.from() == subject.from() || !mention.subject().names().isEmpty()
                    ? 0
                    : words.size() - 1,
                words.size())
            .clear();
        words.addAll(mention.from() == subject.from() ? List.of() : List.of(Subject.AGAIN));
      } else if (mention.subject().noun() != null && mention.subject().noun() != Noun.NUMERAL) {
        words.subList(0, words.size() - 1).clear();
      }
    }
    return new Gist(tokens);
  }

  private static Parsed said(@Nullable Subject subject, Gist gist) {
    String saying = Grammar.sayingOf(gist, subject == null);
    return saying == null
        ? Parsed.NOTHING
        : new Parsed(List.of(new Statement(subject, saying, gist)), true);
  }
}
