package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Says which colour each pattern of a monochrome board stands for, and which letter each sign. */
public record Legend(List<Key> colors, List<Key> signs) {
  /** The room of a key's sample, in cells. */
  static final Box SWATCH = new Box(0, 0, 1.1, 0.5);

  record Key(String name, List<Ink> sample) {}

  /** A sample that is text. */
  static Ink letters(TextLine line, Color color) {
    return Ink.Run.from(new Point(SWATCH.right(), SWATCH.bottom() - 0.09), line, 0.44, color)
        .anchored(1);
  }

  public List<Key> keys() {
    return Stream.concat(colors.stream(), signs.stream()).toList();
  }

  /** The keys in rows, from the top left of the box, for text of this size. */
  public List<Ink> set(Fonts fonts, Box box, double size) {
    double scale = size * 1.3 / SWATCH.height();
    List<Ink> inks = new ArrayList<>();
    Point pen = Point.ORIGIN;
    for (Key key : keys()) {
      TextLine name = fonts.set(key.name());
      double blank =
          key.sample().stream().mapToDouble(ink -> ink.bounds().left()).min().orElse(0) * scale;
      double indent = SWATCH.width() * scale - blank + size / 2;
      double length = indent + name.width() * size;
      Point corner =
          pen.x() > 0 && pen.x() + length > box.width() ? new Point(0, pen.y() + size * 1.8) : pen;
      key.sample().forEach(ink -> inks.add(ink.placed(corner.plus(-blank, 0), scale)));
      inks.add(Ink.Run.from(corner.plus(indent, size), name, size, Color.BLACK));
      pen = corner.plus(length + size * 1.2, 0);
    }
    return inks.stream().map(ink -> ink.placed(new Point(box.left(), box.top()), 1)).toList();
  }
}
