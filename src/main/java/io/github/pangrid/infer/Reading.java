package io.github.pangrid.infer;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Variant.Neighbours;
import io.github.pangrid.model.Variant.Neighbours.Reach;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sentences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a puzzle's rules say, sentence by sentence, as far as the sayings can tell. */
public final class Reading {
  /** No real rules are longer. */
  private static final int LONGEST = 6_000;

  private static final Set<String> OF_NEIGHBOURS =
      Set.of("relation", "each-cell", "counting", "split-pea");
  private static final String REMARK = "remark";
  private static final String ALL_GIVEN = "all-given";

  private final Map<String, Parser.Parsed> sentences = new LinkedHashMap<>();
  private final List<Statement> statements = new ArrayList<>();
  private final List<Subject> spokenOf;

  public Reading(Puzzle puzzle) {
    this(RulesText.inForce(puzzle));
  }

  /**
   * Where new rules name no drawn thing, as a translation does not, those that they replace still
   * explain the drawing.
   */
  public static Reading of(Puzzle puzzle, String replaced) {
    Reading reading = new Reading(puzzle);
    if (reading.spokenOf.isEmpty() && !replaced.isEmpty()) {
      Reading earlier = new Reading(replaced);
      reading.spokenOf.addAll(earlier.spokenOf);
      earlier.statements.stream()
          .filter(statement -> statement.subject() != null && !statement.saying().equals(ALL_GIVEN))
          .forEach(reading.statements::add);
    }
    return reading;
  }

  private Reading(String rules) {
    Parser parser = new Parser();
    List<String> all = Sentences.of(rules.substring(0, Math.min(rules.length(), LONGEST)));
    for (int i = 0; i < all.size(); i++) {
      Parser.Parsed parsed = parser.read(all.get(i));
      boolean cutShort =
          all.get(i).endsWith(")")
              && i + 1 < all.size()
              && Character.isLowerCase(all.get(i + 1).charAt(0));
      sentences.merge(all.get(i), cutShort ? Parser.Parsed.NOTHING : parsed, Parser.Parsed::and);
    }
    sentences.replaceAll(
        (sentence, parsed) -> parser.doubts(parsed) ? Parser.Parsed.NOTHING : parsed);
    sentences.values().forEach(parsed -> statements.addAll(parsed.statements()));
    spokenOf = parser.spokenOf();
  }

  /** Whether it understands nothing. */
  public boolean isSilent() {
    return statements.isEmpty();
  }

  /** Whether the solver picks the digits from 1 to 9. */
  public boolean picksDigits() {
    return statements.stream()
        .anyMatch(statement -> statement.saying().equals(BoardSayings.DIGIT_POOL));
  }

  /** The clues that it makes of the puzzle's drawn things. */
  public List<Claim> claims(Puzzle puzzle, Site.Source sites) {
    return statements.stream()
        .flatMap(statement -> claims(statement, puzzle, sites).stream())
        .distinct()
        .toList();
  }

  /**
   * The sentences that are wholly understood and make only known clues, and the remarks that follow
   * them.
   */
  public Set<String> covered(Puzzle puzzle, Site.Source sites, Predicate<Clue> isKnown) {
    Set<String> covered = new HashSet<>();
    boolean latest = false;
    for (Map.Entry<String, Parser.Parsed> sentence : sentences.entrySet()) {
      List<Statement> rules =
          sentence.getValue().statements().stream()
              .filter(statement -> !statement.saying().equals(REMARK))
              .toList();
      latest =
          sentence.getValue().isWhole()
              && (latest || !rules.isEmpty())
              && rules.stream().allMatch(statement -> isMet(statement, puzzle, sites, isKnown));
      if (latest) {
        covered.add(sentence.getKey());
      }
    }
    return covered;
  }

  /** Each thing that it speaks of must have become a clue, but for a cage that has no total. */
  private boolean isMet(
      Statement statement, Puzzle puzzle, Site.Source source, Predicate<Clue> isKnown) {
    List<Claim> claims = claims(statement, puzzle, source);
    Set<Site> used =
        claims.stream().flatMap(claim -> claim.sites().stream()).collect(Collectors.toSet());
    Subject subject = statement.subject();
    return !claims.isEmpty()
        && claims.stream().map(Claim::clue).allMatch(isKnown)
        && (subject == null
            || List.of(ALL_GIVEN, "compared-sums").contains(statement.saying())
            || sitesOf(statement, subject, source).stream()
                .allMatch(
                    site ->
                        used.contains(site)
                            || (site.noun() == Noun.CAGE
                                && site.label().isEmpty()
                                && statement.saying().equals("total"))));
  }

  private List<Claim> claims(Statement statement, Puzzle puzzle, Site.Source source) {
    Subject subject = statement.subject();
    if (subject == null) {
      return new BoardSayings(statement.gist(), source, puzzle).of(statement.saying());
    }
    return switch (statement.saying()) {
      case REMARK -> List.of();
      case ALL_GIVEN -> negatives(subject, source);
      default -> {
        List<Site> sites =
            sitesOf(statement, subject, source).stream()
                .filter(
                    site ->
                        site.noun() != Noun.STRAND || OF_NEIGHBOURS.contains(statement.saying()))
                .toList();
        yield new SiteSayings(statement.gist(), sites, source, puzzle).of(statement.saying());
      }
    };
  }

  /** A line with a bulb is a thermometer, whatever it is called. */
  private List<Site> sitesOf(Statement statement, Subject subject, Site.Source source) {
    boolean hasBulb =
        subject.noun() == Noun.LINE
            && statement.gist().has("bulb")
            && !statement.gist().has("bulbless");
    return (hasBulb
            ? new Subject(Noun.THERMO, subject.names(), subject.scope(), subject.tone())
            : subject)
        .among(source, spokenOf);
  }

  /** Where all such marks are given, no other two neighbours meet their condition. */
  private List<Claim> negatives(Subject marks, Site.Source source) {
    List<Claim> claims = new ArrayList<>();
    List<Statement> rules =
        statements.stream()
            .filter(each -> List.of("relation", "total").contains(each.saying()))
            .toList();
    for (Statement statement : rules) {
      Subject subject = statement.subject();
      // Where a mark asks two things, its absence denies neither alone.
      if (subject == null
          || !subject.isRepeatedBy(marks)
          || rules.stream()
              .anyMatch(
                  other ->
                      subject.equals(other.subject())
                          && !Conditions.of(other.gist(), "")
                              .equals(Conditions.of(statement.gist(), "")))) {
        continue;
      }
      List<Site> sites = subject.among(source, spokenOf);
      Set<Reach> reaches = sites.stream().map(Reading::reach).collect(Collectors.toSet());
      Optional<Condition> condition = Conditions.of(statement.gist(), "");
      if (reaches.size() == 1 && !reaches.contains(Reach.BLOCK) && condition.isPresent()) {
        claims.add(
            Claim.ofBoard(
                BoardSayings.plainest(
                    new Neighbours(
                        reaches.iterator().next(),
                        condition.get().opposite(),
                        subject.noun() == Noun.NUMERAL
                            ? BoardSayings.NUMERALS
                            : BoardSayings.DOTS))));
      }
    }
    return claims;
  }

  /** {@code BLOCK} for a thing that does not join two cells that touch. */
  private static Reach reach(Site site) {
    List<Cell> cells = site.cells();
    double distance = cells.size() == 2 ? cells.get(0).center().distance(cells.get(1).center()) : 2;
    return distance > 1.5 ? Reach.BLOCK : distance > 1 ? Reach.CORNER : Reach.SIDE;
  }
}
