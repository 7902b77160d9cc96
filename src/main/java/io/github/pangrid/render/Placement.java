package io.github.pangrid.render;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.notation.Box;
import io.github.pangrid.notation.Lettering;
import io.github.pangrid.notation.Outlines;
import java.util.ArrayList;
import java.util.List;

/** Puts figures, which are measured in cells, on a page. */
record Placement(Point origin, double cellSize) {
  /** How far a baseline lies below the middle of the digits, in font sizes. */
  private static final double BASELINE = 0.365;

  /** A figure's ink, with text as wide as it really is. */
  static Box bounds(Figure figure) {
    return figure instanceof Text text
        ? Box.of(text, naturalWidth(text) * squeeze(text))
        : Box.of(figure);
  }

  private static double naturalWidth(Text text) {
    return Lettering.lines(text).stream().mapToDouble(Face.regular()::width).max().orElse(0)
        * text.size();
  }

  private static double squeeze(Text text) {
    return text.maxWidth() == 0 ? 1 : Math.min(1, text.maxWidth() / naturalWidth(text));
  }

  Point place(Point point) {
    return origin.plus(point.x() * cellSize, point.y() * cellSize);
  }

  List<Ink> inks(Figure figure) {
    if (figure instanceof Text text) {
      return runs(text);
    }
    if (figure instanceof Image image) {
      return List.of(
          new Ink.Picture(
              image.url(),
              Box.around(Box.of(image).corners().stream().map(this::place).toList()),
              image.opacity()));
    }
    List<Path> paths =
        figure instanceof Shape shape
            ? List.of(
                new Path(
                    Outlines.of(shape),
                    shape
                        .paint()
                        .withEnds(
                            shape.paint().dash().isEmpty() ? Paint.Cap.ROUND : Paint.Cap.BUTT,
                            Paint.Join.MITER)))
            : Outlines.withoutHead((Path) figure);
    return paths.stream()
        .<Ink>map(path -> new Ink.Drawing(path.outline().map(this::place), scaled(path.paint())))
        .toList();
  }

  private List<Ink> runs(Text text) {
    List<Ink> runs = new ArrayList<>();
    List<String> lines = Lettering.lines(text);
    double squeeze = squeeze(text);
    for (int i = 0; i < lines.size(); i++) {
      double width = Face.regular().width(lines.get(i)) * text.size() * squeeze;
      double down =
          (BASELINE + (i - (lines.size() - 1) / 2.0) * Lettering.LINE_PITCH) * text.size();
      Point middle =
          text.at()
              .plus((0.5 - Lettering.shareBeforeAnchor(text)) * width, down)
              .turned(text.angle(), text.at());
      runs.add(
          new Ink.Run(
              lines.get(i),
              place(middle),
              text.size() * cellSize,
              squeeze,
              text.angle(),
              scaled(text.paint())));
    }
    return runs;
  }

  private Paint scaled(Paint paint) {
    return paint
        .withWidth(paint.width() * cellSize)
        .withDash(
            paint.dash().stream().map(dash -> dash * cellSize).toList(),
            paint.dashOffset() * cellSize);
  }
}
