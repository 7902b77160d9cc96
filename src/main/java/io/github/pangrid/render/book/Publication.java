package io.github.pangrid.render.book;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.page.Article;
import io.github.pangrid.render.page.PaperSheet;
import io.github.pangrid.render.page.Stationery;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a book holds. A text that is empty leaves its part out.
 *
 * @param intro in Markdown
 * @param answers false if no puzzle's solution may be shown
 */
public record Publication(
    String title,
    String header,
    String intro,
    boolean contents,
    boolean answers,
    int perPage,
    PaperSheet sheet,
    Settings settings,
    List<Item> items) {
  /** A puzzle in its place, which is counted from 1. */
  public record Item(int number, Puzzle puzzle, String section, @Nullable BigDecimal points) {}

  Stationery stationery() {
    return new Stationery(sheet, true, header, settings.fonts());
  }

  String titleOf(Item item) {
    return Article.title(item.puzzle(), item.number(), settings);
  }

  /** Without its number, unless it has no title. */
  String nameOf(Item item) {
    String title = Article.title(item.puzzle(), 0, settings);
    return title.isEmpty() ? titleOf(item) : title;
  }

  String authorOf(Item item) {
    return settings.boardOnly() ? "" : item.puzzle().metadata().author();
  }

  /** The runs of puzzles that have one section. */
  List<List<Item>> sections() {
    List<List<Item>> sections = new ArrayList<>();
    for (Item item : items) {
      if (startsSection(item)) {
        sections.add(new ArrayList<>());
      }
      sections.get(sections.size() - 1).add(item);
    }
    return sections;
  }

  boolean startsSection(Item item) {
    return item.number() == 1 || !items.get(item.number() - 2).section().equals(item.section());
  }

  boolean hasPoints() {
    return items.stream().anyMatch(item -> item.points() != null);
  }

  boolean hasSolution(Item item) {
    return answers && !item.puzzle().solution().isEmpty();
  }

  boolean hasSolutions() {
    return settings.solution() && items.stream().anyMatch(this::hasSolution);
  }

  /** The sum of their points. */
  static String total(List<Item> some) {
    return some.stream()
        .flatMap(item -> Stream.ofNullable(item.points()))
        .reduce(BigDecimal.ZERO, BigDecimal::add)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Such as {@code 1 point} or {@code 2.5 points}. */
  static String counted(String number, String noun) {
    return number + " " + noun + (number.equals("1") ? "" : "s");
  }
}
