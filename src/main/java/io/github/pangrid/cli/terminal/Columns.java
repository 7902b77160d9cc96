package io.github.pangrid.cli.terminal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table for the terminal. Its last column is never padded or cut. */
public final class Columns {
  private static final int WIDEST = 36;

  private final List<List<String>> rows = new ArrayList<>();

  public void add(List<String> row) {
    List<String> cells = new ArrayList<>(row);
    cells.subList(0, cells.size() - 1).replaceAll(Columns::clipped);
    rows.add(cells);
  }

  private static String clipped(String text) {
    return text.codePointCount(0, text.length()) <= WIDEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, WIDEST - 1)) + "…";
  }

  public void print(Console console) throws IOException {
    int[] widths = new int[rows.get(0).size() - 1];
    Arrays.setAll(
        widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElseThrow());
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
      }
      console.say(line.append(row.get(widths.length)).toString());
    }
  }
}
