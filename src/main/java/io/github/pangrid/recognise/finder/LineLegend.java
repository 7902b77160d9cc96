package io.github.pangrid.recognise.finder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.LineEntry;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Denial;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Which colour of line means what, by the rules text. A colour alone proves nothing. */
final class LineLegend {
  private static final List<Line.Kind> KINDS =
      Catalogue.foundBy(Finder.COLORED_LINE, Line.Kind.values());

  private static final Color DUTCH_WHISPER = Color.rgb(0xffa600);
  private static final List<String> NUMBERS =
      List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  /**
   * What a line asks. Its kind is null if the rules give it a meaning that pangrid does not know.
   */
  record Meaning(Line.@Nullable Kind kind, @Nullable Integer value) {
    static final Meaning UNKNOWN = new Meaning(null, null);
  }

  private final int usualWhisper;
  private final Map<Hue, Set<Meaning>> byHue = new EnumMap<>(Hue.class);

  /** How light the rules call the lines of each meaning: -1, 0 or 1. */
  private final Map<Meaning, Integer> tones = new HashMap<>();

  private final Set<Meaning> uncolored = new LinkedHashSet<>();

  LineLegend(RulesText rules, int digitCount) {
    usualWhisper = LineEntry.usualWhisper(digitCount);
    for (String passage : rules.passages(Topic.of("line"))) {
      List<Meaning> meanings = meaningsIn(passage);
      for (String clause : meanings.size() > 1 ? RulesText.clauses(passage) : List.of(passage)) {
        add(clause, meanings.size() > 1 ? meaningsIn(clause) : meanings);
      }
    }
    // One sentence may name a colour, and another give its rule.
    byHue.values().stream()
        .filter(meanings -> meanings.size() > 1)
        .forEach(meanings -> meanings.remove(Meaning.UNKNOWN));
    byHue.values().forEach(uncolored::removeAll);
  }

  private void add(String clause, List<Meaning> meanings) {
    Set<Hue> hues = Hue.namedIn(Topic.of("line").matcher("aside", clause).replaceAll(" "));
    hues.forEach(
        hue ->
            byHue
                .computeIfAbsent(hue, unused -> new HashSet<>())
                .addAll(meanings.isEmpty() ? List.of(Meaning.UNKNOWN) : meanings));
    uncolored.addAll(hues.isEmpty() ? meanings : List.of());
    int tone = Hue.toneIn(clause);
    meanings.forEach(
        meaning -> tones.merge(meaning, tone, (known, next) -> known == 0 ? next : known));
  }

  private List<Meaning> meaningsIn(String passage) {
    List<Meaning> meanings = new ArrayList<>();
    for (Line.Kind kind : KINDS) {
      Topic topic = Topic.of(kind.id());
      if (topic.isMentionedIn(passage)
          && topic.finds("means", passage)
          && !topic.finds("unless", passage)
          && !Denial.isIn(passage, topic)
          && !Topic.of("line").finds("unless", passage)) {
        meanings.add(
            new Meaning(kind, kind == Line.Kind.WHISPER ? leastDifference(passage, topic) : null));
      }
    }
    return meanings;
  }

  private @Nullable Integer leastDifference(String passage, Topic topic) {
    Matcher least = topic.matcher("value", passage);
    int value = passage.contains("dutch") ? usualWhisper - 1 : usualWhisper;
    if (least.find()) {
      String number = requireNonNullElse(least.group(1), least.group(2));
      value =
          NUMBERS.contains(number)
              ? NUMBERS.indexOf(number)
              : requireNonNullElse(Decimals.integer(number), value);
    }
    return value == usualWhisper ? null : value;
  }

  /** The meaning of each of a board's line colours that has one. */
  Map<Color, Meaning> explain(Set<Color> colors) {
    Map<Color, Meaning> explained = new HashMap<>();
    List<Color> unnamed = new ArrayList<>();
    for (Color color : colors) {
      Optional<Hue> name = Hue.nameOf(color, colors, byHue.keySet());
      Set<Meaning> meanings = name.map(byHue::get).orElse(Set.of());
      if (colors.size() == 1 && uncolored.size() == 1 && meanings.equals(Set.of(Meaning.UNKNOWN))) {
        unnamed.add(color);
      } else if (meanings.size() == 1) {
        explained.put(color, meanings.iterator().next());
      } else {
        // Two shades of one colour are told apart by their names, or by what is usual for each
        // kind.
        byTone(color, colors, meanings)
            .or(() -> usualFor(color, meanings))
            .ifPresent(meaning -> explained.put(color, meaning));
        unnamed.addAll(name.isEmpty() ? List.of(color) : List.of());
      }
    }
    for (Color color : unnamed) {
      Optional<Meaning> only =
          (unnamed.size() == 1 || byHue.isEmpty()) && uncolored.size() == 1
              ? uncolored.stream().findFirst()
              : usualFor(color, uncolored);
      only.ifPresent(meaning -> explained.put(color, meaning));
    }
    return explained;
  }

  /** The lighter of two shades has the meaning with the lighter name, as peach is to orange. */
  private Optional<Meaning> byTone(Color color, Set<Color> colors, Set<Meaning> meanings) {
    Comparator<Meaning> darkerFirst =
        Comparator.comparing(meaning -> tones.getOrDefault(meaning, 0));
    List<Meaning> named = meanings.stream().sorted(darkerFirst).toList();
    if (named.size() != 2 || darkerFirst.compare(named.get(0), named.get(1)) == 0) {
      return Optional.empty();
    }
    Optional<Hue> name = Hue.nameOf(color, colors, byHue.keySet());
    List<Color> shades =
        colors.stream()
            .filter(other -> Hue.nameOf(other, colors, byHue.keySet()).equals(name))
            .toList();
    if (shades.size() != 2) {
      return Optional.empty();
    }
    Color other = shades.get(1 - shades.indexOf(color));
    return Optional.of(named.get(Hue.lightness(color) > Hue.lightness(other) ? 1 : 0));
  }

  /** The one meaning among these whose lines commonly have this colour. */
  private Optional<Meaning> usualFor(Color color, Set<Meaning> meanings) {
    List<Meaning> fitting =
        meanings.stream()
            .filter(
                meaning -> meaning.kind() != null && Hue.of(usualColor(meaning)) == Hue.of(color))
            .toList();
    return fitting.stream()
        .min(Comparator.comparingInt(meaning -> usualColor(meaning).distance(color.onWhite())))
        .filter(
            nearest ->
                fitting.stream()
                        .filter(other -> usualColor(other).equals(usualColor(nearest)))
                        .count()
                    == 1);
  }

  private Color usualColor(Meaning meaning) {
    return Objects.equals(meaning.value(), usualWhisper - 1)
        ? DUTCH_WHISPER
        : Catalogue.of(requireNonNull(meaning.kind())).traits().usualColor();
  }
}
