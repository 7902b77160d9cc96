package io.github.pangrid.render.page;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What every page has round its content: margins, and in a book a running head and a number.
 *
 * @param header empty for none
 */
public record Stationery(PaperSheet sheet, boolean numbered, String header, Fonts fonts) {
  private static final double SIZE = 2.85;
  private static final double HEAD_ROOM = 9;
  private static final double FOOT_ROOM = 7;

  /** The room for a page's content. */
  public Box body(int page) {
    Box area = sheet.area(page);
    return new Box(
        area.left(),
        area.top() + (header.isEmpty() ? 0 : HEAD_ROOM),
        area.right(),
        numbered ? foot(area) - FOOT_ROOM : area.bottom());
  }

  /** A margin that was asked for stays clear. The usual one takes the page's number in. */
  private double foot(Box area) {
    return area.bottom() + (sheet.margin() == null ? area.top() * 0.3 : 0);
  }

  /** A page without head or number. */
  public Page plain(List<Page.Group> groups) {
    return new Page(sheet.width(), sheet.height(), List.copyOf(groups));
  }

  /** The section's name stands at its foot, if there is one. */
  public Page page(int number, String section, List<Page.Group> content) {
    List<Page.Group> groups = new ArrayList<>(content);
    Box area = sheet.area(number);
    if (!header.isEmpty()) {
      Ink words =
          outward(
              shortened(header, Face.REGULAR, area.width() / SIZE, fonts),
              number,
              area.top() + SIZE);
      groups.add(
          0, new Page.Group("header", List.of(words, rule(area, area.top() + SIZE * 1.6, 0.15))));
    }
    if (numbered) {
      String name = shortened(section, Face.REGULAR, area.width() / SIZE - 5, fonts);
      String dot = name.isEmpty() ? "" : "  ·  ";
      String folio = sheet.isLeft(number) ? number + dot + name : name + dot + number;
      groups.add(new Page.Group("folio", List.of(outward(folio, number, foot(area) - SIZE / 4))));
    }
    return plain(groups);
  }

  /** At the outer edge of a bound page, and otherwise in the middle. */
  private Ink outward(String text, int page, double baseline) {
    Box area = sheet.area(page);
    double outer = sheet.isLeft(page) ? 0 : 1;
    double share = sheet.isBound() ? outer : 0.5;
    Point at = new Point(area.left() + share * area.width(), baseline);
    return Ink.Run.from(at, fonts.set(text), SIZE, Headline.MUTED).anchored(share);
  }

  /** A line across a box, at this height. */
  public static Ink rule(Box box, double y, double width) {
    Paint pen = Paint.stroked(Color.BLACK, width).withEnds(Paint.Cap.BUTT, Paint.Join.MITER);
    return new Ink.Drawing(
        Outline.through(List.of(new Point(box.left(), y), new Point(box.right(), y))), pen);
  }

  /** As much of a text as fits a line so many font sizes wide. */
  public static String shortened(String text, Face face, double width, Fonts fonts) {
    Paragraph words = Paragraph.of(text.replace('\n', ' '), face, fonts);
    int all = words.pieces().size();
    int end = words.lineEnd(0, width) >= all ? all : words.lineEnd(0, width - 1);
    String kept =
        words.pieces().stream().limit(end).map(Paragraph.Piece::text).collect(Collectors.joining());
    return end < all ? kept.stripTrailing() + "…" : kept;
  }
}
