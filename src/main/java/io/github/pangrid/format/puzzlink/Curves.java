package io.github.pangrid.format.puzzlink;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.genre.Strokes;
import io.github.pangrid.model.Place;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Curve Data: each clue is the number of a figure. Perhaps borders follow, and then each figure's
 * width, height and nodes. A node's two bits say whether lines lead right and down from it.
 */
record Curves() implements Codec {
  private static final Sign CURVE = Sort.named("curve").sign();
  private static final Codec NUMBERS = new RunLength(Course.CELLS, Alphabet.named("curves"));

  @Override
  public void read(Cursor body, Sheet sheet) {
    Sheet numbered = new Sheet(sheet.rows, sheet.cols);
    NUMBERS.read(body, numbered);
    body.take("/");
    if (body.take("b")) {
      Codecs.of(List.of("borders")).read(body, sheet);
      body.take("/");
    }
    Map<Integer, List<Place>> users = new TreeMap<>();
    numbered.forEach(
        (place, sign) -> {
          if (sign.isSortOf(Alphabet.NUMBER)) {
            users
                .computeIfAbsent(Integer.valueOf(sign.value(0)), unused -> new ArrayList<>())
                .add(place);
          } else {
            sheet.put(place, sign);
          }
        });
    long nodes = 0;
    for (int index = 0; users.isEmpty() ? !body.atEnd() : body.hasMore(); index++) {
      int width = body.field();
      int height = body.field();
      if (Math.min(width, height) < 1 || Math.max(width, height) > Limit.BOARD_SIDE.maximum()) {
        body.doubt();
        return;
      }
      Sign curve = CURVE.with(figure(width, height, body));
      List<Place> places = requireNonNullElse(users.remove(index), List.of());
      nodes += (long) places.size() * width * height;
      Limit.ELEMENTS.check(nodes);
      places.forEach(place -> sheet.put(place, curve));
      body.take("/");
    }
  }

  /** A figure that is cut short keeps the rows that it has. */
  private static List<String> figure(int width, int height, Cursor body) {
    BitSet lines = new BitSet();
    int read = 0;
    for (; read < width * height / 2 && body.hasMore(); read++) {
      int twoNodes = body.digit(16);
      for (int bit = 0; bit < 4; bit++) {
        lines.set(4 * read + bit, (twoNodes >> bit & 1) == 1);
      }
    }
    List<String> rows = new ArrayList<>();
    for (int first = 0; rows.size() < height && first <= 2 * read; first += width) {
      StringBuilder row = new StringBuilder();
      for (int col = 0; col < width; col++) {
        int node = first + col;
        int sum =
            (lines.get(2 * node) ? 1 : 0)
                + (lines.get(2 * node + 1) ? 2 : 0)
                + (col > 0 && lines.get(2 * (node - 1)) ? 4 : 0)
                + (first > 0 && lines.get(2 * (node - width) + 1) ? 8 : 0);
        row.append(Strokes.ALL.charAt(sum));
      }
      rows.add(row.toString());
    }
    return rows;
  }

  @Override
  public String write(Sheet sheet) {
    Sheet numbered = new Sheet(sheet.rows, sheet.cols);
    Map<Sign, Integer> figures = new LinkedHashMap<>();
    sheet.forEach(
        (place, sign) -> {
          if (sign.isSortOf(CURVE) && !sign.value(0).isEmpty()) {
            figures.putIfAbsent(sign, figures.size());
            numbered.put(place, Alphabet.NUMBER.with(String.valueOf(figures.get(sign))));
          } else if (!sign.isSortOf(Alphabet.NUMBER)) {
            numbered.put(place, sign);
          }
        });
    String borders = Codecs.of(List.of("borders?")).write(sheet);
    return NUMBERS.write(numbered)
        + "/"
        + (borders.isEmpty() ? "" : "b" + borders + "/")
        + figures.keySet().stream()
            .map(curve -> spelled(curve.values()))
            .collect(Collectors.joining("/"));
  }

  private static String spelled(List<String> rows) {
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    int[] nodes =
        rows.stream()
            .flatMapToInt(row -> (row + " ".repeat(width - row.length())).chars())
            .map(character -> Math.max(0, Strokes.ALL.indexOf(character)) & 3)
            .toArray();
    StringBuilder text = new StringBuilder(width + "/" + rows.size() + "/");
    for (int node = 0; node + 1 < nodes.length; node += 2) {
      text.append(Spelling.DIGITS.charAt(nodes[node] | nodes[node + 1] << 2));
    }
    return text.toString();
  }
}
