package io.github.pangrid.render.board;

import io.github.pangrid.model.Color;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.render.text.TextLine;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sign of its own for each letter that no font has, so that two such clues never look alike. */
final class StandIns {
  /** Bold shapes, which stay distinct in a corner, and then ringed letters. */
  private static final String SIGNS =
      "★♠♣♥✚✿☂♞⚑✈☎♫⚓✂☯❄" + "ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓂⓃⓄⓅⓆⓇⓈⓉⓊⓋⓌⓍⓎⓏⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙⓚⓛⓜⓝⓞⓟⓠⓡⓢⓣⓤⓥⓦⓧⓨⓩ";

  /** More than these off the board are a language, which no legend would make readable. */
  private static final int MOST_IN_WORDS = 12;

  private final Map<Integer, Integer> signs = new LinkedHashMap<>();
  private final Fonts fonts;

  /**
   * @param words those printed round the board
   */
  StandIns(List<TextLine> onBoard, String words, Fonts usual) {
    TextLine prose = GlyphLosses.alphabet(words, usual);
    Set<Integer> missing = new LinkedHashSet<>();
    onBoard.stream().flatMapToInt(TextLine::missing).sorted().forEach(missing::add);
    List<Integer> others =
        prose.missing().filter(letter -> !missing.contains(letter)).boxed().toList();
    missing.addAll(others.size() <= MOST_IN_WORDS ? others : List.of());
    String used =
        Stream.concat(onBoard.stream(), Stream.of(prose))
            .flatMap(line -> line.spans().stream())
            .map(TextLine.Span::text)
            .collect(Collectors.joining());
    Iterator<Integer> free = SIGNS.codePoints().filter(sign -> used.indexOf(sign) < 0).iterator();
    for (int letter : missing) {
      if (free.hasNext()) {
        signs.put(letter, free.next());
      }
    }
    fonts = usual.withStandIns(signs);
  }

  boolean isEmpty() {
    return signs.isEmpty();
  }

  /** They show the signs. */
  Fonts fonts() {
    return fonts;
  }

  List<Legend.Key> keys() {
    return signs.keySet().stream()
        .map(
            letter ->
                new Legend.Key(
                    nameOf(letter),
                    List.of(Legend.letters(fonts.set(Character.toString(letter)), Color.BLACK))))
        .toList();
  }

  /** Unicode's name, where this Java knows it. */
  private static String nameOf(int letter) {
    String name = Character.getName(letter);
    String number = String.format(Locale.ROOT, "%04X", letter);
    return name == null || name.endsWith(number) ? "U+" + number : name.toLowerCase(Locale.ROOT);
  }
}
