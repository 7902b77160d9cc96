package io.github.pangrid.format.puzzlink;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.genre.Stanzas;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads {@code alphabets.txt}, whose head explains its notation. */
final class AlphabetTable {
  private static final String ORDER = Spelling.DIGITS + "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern RANGE = Pattern.compile("\\[(.)-(.)]");
  private static final Pattern SERIES = Pattern.compile("\\{(?:(\\d+)\\.\\.|([^}]*))}");
  private static final Pattern NUMERAL = Pattern.compile("(.*?)([#^~]+)");
  private static final Pattern VALUE = Pattern.compile("#([+-]\\d+)?(?:/(\\d))?");
  private static final Map<Character, Integer> RADIXES = Map.of('#', 16, '^', 36, '~', 10);

  /** The lines under each name. */
  private static final Map<String, List<String>> STANZAS =
      Stanzas.of(AlphabetTable.class, "alphabets.txt").stream()
          .collect(
              Collectors.toMap(lines -> lines.get(0), lines -> lines.subList(1, lines.size())));

  private AlphabetTable() {}

  static Alphabet parse(String name) {
    List<String> lines = requireNonNull(STANZAS.get(name), name);
    List<Spelling> spellings = new ArrayList<>();
    for (String line : lines) {
      String[] halves = line.split(" +", 2);
      switch (halves[0]) {
        case "overshoots", "lenient" -> {}
        case "like" -> spellings.addAll(parse(halves[1]).spellings());
        case "(tapa)" -> spellings.add(new Clusters.Tapa());
        case "(compass)" -> spellings.add(new Clusters.Compass(parse("number16")));
        case "(sums)" -> spellings.add(new Clusters.TwoSums());
        default -> spellings.addAll(expanded(halves[0], halves[1]));
      }
    }
    return new Alphabet(
        List.copyOf(spellings),
        Alphabet.NUMBER,
        lines.contains("overshoots"),
        lines.contains("lenient") ? 0 : 1);
  }

  private static List<Spelling> expanded(String text, String meaning) {
    Matcher range = RANGE.matcher(text);
    if (!range.find()) {
      return List.of(spelling(text, meaning));
    }
    String characters =
        ORDER.substring(ORDER.indexOf(range.group(1)), ORDER.indexOf(range.group(2)) + 1);
    return IntStream.range(0, characters.length())
        .mapToObj(
            i ->
                spelling(
                    text.replace(range.group(), characters.substring(i, i + 1)),
                    SERIES
                        .matcher(meaning)
                        .replaceAll(
                            series ->
                                series.group(1) != null
                                    ? Integer.toString(Integer.parseInt(series.group(1)) + i)
                                    : series.group(2).split(",", -1)[i])))
        .toList();
  }

  private static Spelling spelling(String text, String meaning) {
    List<String> words = new ArrayList<>(List.of(meaning.strip().split(" +", -1)));
    int skip = 0;
    if (words.contains("skip")) {
      skip = Integer.parseInt(words.remove(words.size() - 1));
      words.remove("skip");
    }
    if (words.isEmpty()) {
      return new Spelling.Fixed(text, new Spelling.Word(null, skip));
    }
    Sign sign = Sort.named(words.remove(0)).sign();
    Optional<Heading> way =
        words.isEmpty() ? Optional.empty() : Named.find(Heading.values(), words.get(0));
    way.ifPresent(unused -> words.remove(0));
    sign = sign.facing(way.orElse(null));
    Matcher numeral = NUMERAL.matcher(text);
    Matcher value = VALUE.matcher(String.join("", words));
    if (!numeral.matches() || !value.matches()) {
      return new Spelling.Fixed(text, new Spelling.Word(sign.with(words), skip));
    }
    return new Spelling.Numeral(
        numeral.group(1),
        numeral.group(2).length(),
        requireNonNull(RADIXES.get(numeral.group(2).charAt(0))),
        Integer.parseInt(requireNonNullElse(value.group(1), "0")),
        Integer.parseInt(requireNonNullElse(value.group(2), "1")),
        sign);
  }
}
