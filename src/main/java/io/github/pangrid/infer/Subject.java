package io.github.pangrid.infer;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The drawn things that a clause speaks of.
 *
 * @param noun null if it names just a colour
 * @param names colours, or the Roman numbers; empty if it gives none
 * @param tone 1 if it calls its colour light, -1 if dark, or else 0
 */
record Subject(@Nullable Noun noun, Set<String> names, Scope scope, int tone) {
  /** Which things it means, where it names no colour. */
  enum Scope {
    /** Those whose colour the rules do not name. */
    PLAIN,
    ALL,
    /** Those of one such colour, since the setter has a name for them. */
    ONE_KIND
  }

  static final String AGAIN = "@";

  /** These two stand just before a colour. */
  static final String LIGHT = "paler";

  static final String DARK = "deeper";

  private static final String WHITE = "white";
  private static final Set<String> NUMERALS =
      Set.of("v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xv");
  private static final Map<String, Noun> NOUNS =
      Stream.of(Noun.values()).collect(Collectors.toMap(Noun::id, noun -> noun));
  private static final Map<String, Hue> HUES =
      Stream.of(Hue.values()).collect(Collectors.toMap(Hue::id, hue -> hue));

  /** So many words may stand between a colour and its noun, as in "green German whisper line". */
  private static final int LONGEST_NAME = 2;

  /** More colours than this are decoration, and are not set against each other. */
  private static final int MOST_COLORS = 40;

  /** A subject, and the tokens from which up to which it stands. */
  record Mention(Subject subject, int from, int to) {}

  static boolean isColor(String token) {
    return token.equals(WHITE) || HUES.containsKey(token);
  }

  private static boolean isOfColor(String token) {
    return isColor(token) || token.equals(LIGHT) || token.equals(DARK);
  }

  /** The setter's {@code name} for a clue, from its heading, may stand before the noun. */
  static List<Mention> mentionsIn(Gist gist, Gist name) {
    List<String> tokens = gist.tokens();
    List<Mention> mentions = new ArrayList<>();
    for (int at = 0; at < tokens.size(); ) {
      Mention mention = mentionAt(tokens, at, name);
      if (mention != null) {
        mentions.add(mention);
      }
      at = mention == null ? at + 1 : mention.to();
    }
    return mentions;
  }

  /** An unknown word can be used up just as a part of a name: after a colour, or in the heading. */
  static boolean mayHoldTheUnknown(Gist gist, Gist name) {
    int sinceColor = LONGEST_NAME;
    for (String token : gist.tokens()) {
      if (sinceColor >= LONGEST_NAME && token.startsWith(Lexicon.UNKNOWN) && !name.has(token)) {
        return false;
      }
      sinceColor = isColor(token) ? 0 : sinceColor + 1;
    }
    return true;
  }

  /** What a heading such as "Ten lines (grey)" is about; null if it names nothing. */
  static @Nullable Subject ofHeading(Gist heading) {
    List<Subject> all = mentionsIn(heading, heading).stream().map(Mention::subject).toList();
    Set<String> names =
        all.stream()
            .filter(each -> each.noun != Noun.NUMERAL)
            .flatMap(each -> each.names.stream())
            .collect(Collectors.toSet());
    Noun noun =
        all.stream()
            .map(Subject::noun)
            .filter(each -> each != null && each != Noun.NUMERAL)
            .findFirst()
            .orElse(null);
    return noun == null && names.isEmpty()
        ? null
        : new Subject(
            noun,
            names,
            Scope.ONE_KIND,
            Integer.signum(all.stream().mapToInt(Subject::tone).sum()));
  }

  private static @Nullable Mention mentionAt(List<String> tokens, int from, Gist name) {
    boolean isAll = from > 0 && tokens.get(from - 1).equals("all");
    Set<String> names = new TreeSet<>();
    int at = from;
    if (NUMERALS.contains(tokens.get(at))) {
      return new Mention(
          new Subject(Noun.NUMERAL, Set.of(tokens.get(at)), Scope.PLAIN, 0), from, from + 1);
    }
    while (at < tokens.size()
        && (isOfColor(tokens.get(at))
            || (at > from
                && tokens.get(at).equals("or")
                && at + 1 < tokens.size()
                && isOfColor(tokens.get(at + 1))))) {
      names.add(tokens.get(at++));
    }
    int tone = Boolean.compare(names.remove(LIGHT), names.remove(DARK));
    names.remove("or");
    for (int end = at; end < tokens.size() && end <= at + LONGEST_NAME; end++) {
      Noun noun = NOUNS.get(tokens.get(end));
      if (noun != null) {
        return new Mention(
            new Subject(
                noun, names, isAll ? Scope.ALL : end > at ? Scope.ONE_KIND : Scope.PLAIN, tone),
            from,
            end + 1);
      } else if (isOfColor(tokens.get(end))
          || NUMERALS.contains(tokens.get(end))
          || (names.isEmpty() && !name.has(tokens.get(end)))) {
        break;
      }
    }
    // "A blue stick" is whatever is blue.
    String next = at < tokens.size() ? tokens.get(at) : "";
    return names.isEmpty()
        ? null
        : new Mention(
            new Subject(next.equals("region") ? Noun.AREA : null, names, Scope.PLAIN, tone),
            from,
            next.startsWith(Lexicon.UNKNOWN) || next.equals("region") ? at + 1 : at);
  }

  /** Whether the other is this one, perhaps named in fewer words. */
  boolean isRepeatedBy(Subject other) {
    return (other.noun == noun || other.noun == null)
        && (other.names.isEmpty() || other.names.equals(names));
  }

  /** In "the arrow of a red circle", the arrow is named by that colour. */
  Subject fromItsCircle(List<Mention> mentions) {
    return mentions.stream()
        .map(Mention::subject)
        .filter(other -> noun == Noun.ARROW && names.isEmpty() && other.noun == Noun.CIRCLE)
        .filter(circle -> !circle.names.isEmpty() && !circle.names.contains(WHITE))
        .findFirst()
        .map(circle -> new Subject(noun, circle.names, scope, circle.tone))
        .orElse(this);
  }

  /** With the colours of what was spoken of before, if it is that again. */
  Subject following(@Nullable Subject earlier) {
    return earlier != null
            && names.isEmpty()
            && scope != Scope.ALL
            && (earlier.noun == noun || earlier.noun == null)
            && earlier.noun != Noun.NUMERAL
        ? new Subject(noun, earlier.names, scope, earlier.tone)
        : this;
  }

  /** Those that it means, given all the subjects of the rules. */
  List<Site> among(Site.Source sites, List<Subject> spokenOf) {
    if (noun == null) {
      List<List<Site>> found =
          Stream.of(Noun.LINE, Noun.AREA, Noun.DOT, Noun.CIRCLE, Noun.SQUARE)
              .filter(
                  each ->
                      spokenOf.stream()
                          .noneMatch(other -> other.noun == each && other.names.equals(names)))
              .map(each -> new Subject(each, names, scope, tone).among(sites, spokenOf))
              .filter(each -> !each.isEmpty())
              .toList();
      return found.size() == 1 ? found.get(0) : List.of();
    }
    List<Site> all =
        noun == Noun.LINE
            ? Stream.concat(sites.all(noun).stream(), sites.all(Noun.STRAND).stream()).toList()
            : sites.all(noun);
    if (noun == Noun.OUTSIDE && all.isEmpty()) {
      return sites.all(Noun.DIAGONAL).stream().filter(site -> !site.origin().isEmpty()).toList();
    } else if (noun == Noun.NUMERAL) {
      return all.stream()
          .filter(site -> names.contains(site.label().toLowerCase(Locale.ROOT)))
          .toList();
    }
    Set<String> rivals = new TreeSet<>(names);
    spokenOf.stream()
        .filter(other -> other.noun == noun)
        .forEach(other -> rivals.addAll(other.names));
    Map<List<Color>, String> nameOf = namesOf(all, rivals);

    List<Site> meant =
        all.stream()
            .filter(
                site ->
                    names.isEmpty()
                        ? scope == Scope.ALL || !nameOf.containsKey(site.colors())
                        : names.contains(nameOf.getOrDefault(site.colors(), "")))
            .toList();
    if (names.isEmpty() && scope == Scope.ONE_KIND) {
      return meant.stream().map(site -> Hue.of(site.colors().get(0))).distinct().count() == 1
          ? meant
          : List.of();
    }
    return meant.isEmpty() && names.isEmpty() ? all : ofItsTone(meant, spokenOf);
  }

  /** Where the rules name two shades of its colour, it means the lighter or the darker. */
  private List<Site> ofItsTone(List<Site> sites, List<Subject> spokenOf) {
    IntSummaryStatistics tones =
        spokenOf.stream()
            .filter(other -> other.noun == noun && other.names.equals(names))
            .mapToInt(Subject::tone)
            .summaryStatistics();
    if (names.isEmpty() || tones.getMin() >= tones.getMax()) {
      return sites;
    }
    List<Color> shades =
        sites.stream()
            .map(site -> site.colors().get(0))
            .distinct()
            .sorted(Comparator.comparingInt(Hue::lightness))
            .toList();
    if (shades.size() < 2) {
      return sites;
    }
    Color shade = shades.get(tone == tones.getMax() ? 1 : 0);
    return sites.stream()
        .filter(site -> shades.size() == 2 && site.colors().get(0).equals(shade))
        .toList();
  }

  /** A thing is named for its second colour just where no thing's first has that name. */
  private static Map<List<Color>, String> namesOf(List<Site> sites, Set<String> names) {
    List<Hue> hues = names.stream().filter(HUES::containsKey).map(HUES::get).toList();
    Map<List<Color>, String> nameOf = new HashMap<>();
    List<List<Color>> left =
        sites.stream().map(Site::colors).distinct().limit(MOST_COLORS).toList();
    for (int rank = 0; !left.isEmpty(); rank++) {
      int place = rank;
      left =
          left.stream()
              .filter(colors -> colors.size() > place && !nameOf.containsKey(colors))
              .toList();
      List<Color> rivals = left.stream().map(colors -> colors.get(place)).toList();
      Set<String> taken = Set.copyOf(nameOf.values());
      for (List<Color> colors : left) {
        Color color = colors.get(place);
        (Sketch.isWhite(color)
                ? Optional.of(WHITE).filter(names::contains)
                : Hue.nameOf(color, rivals, hues).map(Hue::id))
            .filter(name -> !taken.contains(name))
            .ifPresent(name -> nameOf.put(colors, name));
      }
    }
    return nameOf;
  }
}
