package io.github.pangrid.render.board;

import io.github.pangrid.model.Color;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a puzzle's rules say of colours. A sentence that calls them decoration says nothing. */
final class ColorWords {
  private static final Pattern SENTENCE_END = Pattern.compile("[.!;\n]");
  private static final Pattern WORD = Pattern.compile("\\p{L}++");
  private static final Pattern DECORATION =
      Pattern.compile("(only|just|purely|merely|are|is|for) (for )?(decorati|cosmetic|aesthetic)");

  /** Signs of English or German, whose names for colours are known. */
  private static final Pattern KNOWN_LANGUAGE =
      Pattern.compile("\\b(the|and|must|digits?|cells?|rules|und|der|die)\\b");

  /** Talk of colours that names no {@link Hue}. */
  private static final Pattern OTHER_TALK =
      Pattern.compile(
          "colou?r|farb|\\b(hues?|tint|rainbow|indigo|coral|rose|sky|cream|bronze|copper|ruby|emerald|sapphire|scarlet|plum|lemon|darker|lighter|highlight)");

  /** Where the rules have several words for one hue, the lighter ones come first. */
  private static final List<String> LIGHT_FIRST =
      List.of(
          "peac", "beig", "salm", "tan", "lave", "lila", "mauv", "lime", "mint", "cyan", "aqua",
          "turq", "yell", "pink", "oran", "red", "blue", "gree", "viol");

  /** A longer word only holds a colour, as "goldenberry" does. */
  private static final int LONGEST_NAME = 9;

  /** People agree on these names, where one's teal is another's blue. */
  private static final Set<Hue> AGREED = Set.of(Hue.RED, Hue.ORANGE, Hue.YELLOW, Hue.GREEN);

  /** In degrees round the colour wheel. */
  private static final double FAR = 20;

  private final Map<Hue, List<String>> words = new EnumMap<>(Hue.class);

  /** With those of decoration. */
  private final Set<Hue> mentioned;

  private final Set<Hue> present;
  private final boolean namesAll;

  ColorWords(String rules) {
    this(rules, List.of());
  }

  /**
   * @param colors those on the board
   */
  ColorWords(String rules, List<Color> colors) {
    present = colors.stream().map(Hue::of).collect(Collectors.toSet());
    String text =
        SENTENCE_END
            .splitAsStream(rules.toLowerCase(Locale.ROOT))
            .filter(sentence -> !DECORATION.matcher(sentence).find())
            .collect(Collectors.joining(". "));
    mentioned = Hue.namedIn(" " + rules.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", " ") + " ");
    Set<String> stems = new HashSet<>();
    WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .forEach(
            word -> {
              for (Hue hue : Hue.namedIn(" " + word + " ")) {
                if (stems.add(hue + stem(word))) {
                  words
                      .computeIfAbsent(hue, unused -> new ArrayList<>())
                      .add(word.length() > LONGEST_NAME ? hue.id() : word);
                }
              }
            });
    words
        .values()
        .forEach(
            each ->
                each.sort(
                    Comparator.comparingInt(
                        word ->
                            Math.floorMod(
                                LIGHT_FIRST.indexOf(stem(word)), LIGHT_FIRST.size() + 1))));
    namesAll = KNOWN_LANGUAGE.matcher(text).find() && !OTHER_TALK.matcher(text).find();
  }

  private static String stem(String word) {
    return word.substring(0, Math.min(4, word.length()));
  }

  /**
   * The hue that the rules would call this colour, or else the usual one. Brown walls are not the
   * rules' "red" where something else is red.
   */
  Hue hueOf(Color color) {
    Hue usual = Hue.of(color);
    return Hue.nearest(color, mentioned)
        .filter(
            hue -> !(AGREED.contains(usual) && present.contains(hue) && hue.distance(color) > FAR))
        .orElse(usual);
  }

  boolean names(Color color) {
    return words.containsKey(hueOf(color));
  }

  /** Whether the colour may mean something: the rules name it, or cannot be trusted to. */
  boolean mayMean(Color color) {
    return !namesAll || names(color);
  }

  /** Whether they speak of no colour at all, so that a solver needs no name for any. */
  boolean isSilent() {
    return namesAll && mentioned.stream().allMatch(hue -> hue == Hue.GREY || hue == Hue.BLACK);
  }

  /** The hues that they name, but for grey and black. */
  Stream<Hue> hues() {
    return words.keySet().stream().filter(hue -> hue != Hue.GREY && hue != Hue.BLACK);
  }

  /** For so many shades of a hue, from light to dark. */
  List<String> namesFor(Hue hue, int count) {
    List<String> own = words.getOrDefault(hue, List.of(hue.id())).stream().distinct().toList();
    String name = String.join("/", own);
    List<String> grades =
        count == 2 ? List.of("light ", "dark ") : List.of("light ", "medium ", "dark ");
    if (own.size() == count) {
      return own;
    } else if (count == 1) {
      return List.of(name);
    }
    return IntStream.range(0, count)
        .mapToObj(i -> count <= grades.size() ? grades.get(i) + name : name + " " + (i + 1))
        .toList();
  }
}
