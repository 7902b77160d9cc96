package io.github.pangrid.render.board;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a board's figures into ink, and makes its text fit. */
final class FigureInker {
  /** DejaVu Sans is wider than the tools' fonts, by whose widths setters place their words. */
  private static final double CONDENSED = 0.88;

  /** Text that would have to be narrower than this is made smaller too. */
  private static final double NARROWEST = 0.6;

  private static final int SHORTEST_WORD = 4;
  private static final double THIN = 0.06;
  private static final int PALEST_THIN = 176;

  private final Grid grid;
  private final Fonts fonts;
  private final Losses losses;

  /** The small shape that was last drawn round each point, which text there must fit into. */
  private final Map<Point, Shape> holders = new HashMap<>();

  FigureInker(Grid grid, Fonts fonts, Losses losses) {
    this.grid = grid;
    this.fonts = fonts;
    this.losses = losses;
  }

  List<Ink> of(Figure figure) {
    if (figure instanceof Text text) {
      return runs(text);
    }
    if (figure instanceof Image image) {
      return Bitmaps.of(image, losses);
    }
    if (figure instanceof Shape shape) {
      Paint paint = printable(shape.paint());
      if (paint.hasStroke() && paint.stroke().distance(Color.WHITE) > 0) {
        holders.put(shape.center(), shape);
      }
      Paint.Cap cap = paint.dash().isEmpty() ? Paint.Cap.ROUND : Paint.Cap.BUTT;
      return List.of(new Ink.Drawing(Outlines.of(shape), paint.withEnds(cap, Paint.Join.MITER)));
    }
    return Outlines.withoutHead((Path) figure).stream()
        .filter(path -> path.paint().isVisible())
        .<Ink>map(path -> new Ink.Drawing(path.outline(), printable(path.paint())))
        .toList();
  }

  private List<Ink> runs(Text text) {
    if (!Symbols.isVisible(text)) {
      return List.of();
    }
    List<TextLine> lines = Lettering.lines(text).stream().map(fonts::set).toList();
    double natural = lines.stream().mapToDouble(TextLine::width).max().orElse(0) * text.size();
    double share = natural == 0 ? 1 : Math.min(1, room(text, natural) / natural);
    double squeeze = Math.max(share, Math.min(NARROWEST, Math.sqrt(share)));
    double size = text.size() * share / squeeze;
    double anchor = Lettering.shareBeforeAnchor(text);
    List<Ink> runs = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      double down = Ink.Run.CAP_HEIGHT / 2 * size + Lettering.lineDrop(text, i, lines.size());
      if (lines.get(i).spans().stream().anyMatch(span -> !span.text().isBlank())) {
        Point at = text.at().plus(0, down).turned(text.angle(), text.at());
        runs.add(new Ink.Run(lines.get(i), at, anchor, size, squeeze, text.angle(), text.paint()));
      }
    }
    return runs;
  }

  private boolean isInMiddleOfCell(Text text) {
    return grid.isSquare()
        ? Cell.containing(text.at()).center().equals(text.at())
        : grid.cellAt(text.at()).isPresent();
  }

  /** Screens show a thin, pale grey line, and printers all but lose it. */
  private static Paint printable(Paint paint) {
    Color line = paint.stroke();
    boolean faint =
        paint.width() < THIN
            && line.isOpaque()
            && line.isGrey()
            && line.green() > PALEST_THIN
            && !line.equals(paint.fill());
    return faint
        ? paint.withColors(paint.fill(), new Color(PALEST_THIN, PALEST_THIN, PALEST_THIN, 255))
        : paint;
  }

  /** Text that is far wider than its cell or its shape was meant to reach over it. */
  private double room(Text text, double natural) {
    int letters = text.text().codePointCount(0, text.text().length());
    double room = letters >= SHORTEST_WORD ? natural * CONDENSED : natural;
    if (letters > 1 && text.align() == Text.Align.MIDDLE) {
      Shape holder = holders.get(text.at());
      double inCell = isInMiddleOfCell(text) ? 0.84 : natural;
      double inner =
          holder != null && text.size() <= holder.height() ? holder.width() * 0.82 : inCell;
      room = natural < inner * 1.5 ? Math.min(room, inner) : room;
    }
    return text.maxWidth() > 0 ? Math.min(room, text.maxWidth()) : room;
  }
}
