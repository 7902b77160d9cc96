package io.github.pangrid.render;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.notation.Box;
import io.github.pangrid.notation.Decimals;
import io.github.pangrid.notation.PathData;
import java.util.stream.Collectors;

/** Paints a page as SVG, with only the features that every viewer has. */
final class SvgPainter {
  /** Viewers hint very small fonts badly, so a unit is smaller than a millimetre. */
  private static final int UNITS_PER_MM = 5;

  private final StringBuilder svg = new StringBuilder();

  private SvgPainter() {}

  static String paint(Page page) {
    return new SvgPainter().page(page);
  }

  private String page(Page page) {
    svg.append(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    attribute("width", number(page.width()) + "mm")
        .attribute("height", number(page.height()) + "mm");
    attribute("viewBox", "0 0 " + units(page.width()) + " " + units(page.height()));
    attribute("font-family", "'DejaVu Sans', Verdana, sans-serif")
        .attribute("text-anchor", "middle")
        .attribute("xml:space", "preserve");
    svg.append(">\n<title>").append(escaped(page.title())).append("</title>\n<rect");
    length("width", page.width()).length("height", page.height()).attribute("fill", "#ffffff");
    svg.append("/>\n");
    for (Page.Group group : page.groups()) {
      svg.append("<g id=\"").append(group.name()).append("\">\n");
      group.inks().forEach(this::ink);
      svg.append("</g>\n");
    }
    return svg.append("</svg>\n").toString();
  }

  private void ink(Ink ink) {
    if (ink instanceof Ink.Drawing drawing) {
      svg.append("<path");
      Outline coarse =
          drawing
              .outline()
              .map(point -> new Point(Decimals.round(point.x(), 2), Decimals.round(point.y(), 2)));
      attribute("d", PathData.format(coarse, UNITS_PER_MM)).paintAttributes(drawing.paint());
      svg.append("/>\n");
    } else if (ink instanceof Ink.Run run) {
      // The halo is a text of its own under the letters, since not every viewer has paint-order.
      text(run, run.paint().withColors(Color.CLEAR, run.paint().stroke()));
      text(run, Paint.filled(run.paint().fill()));
    } else if (ink instanceof Ink.Picture picture) {
      Box box = picture.box();
      svg.append("<image");
      length("x", box.left())
          .length("y", box.top())
          .length("width", box.width())
          .length("height", box.height());
      attribute("opacity", number(picture.opacity()))
          .attribute("preserveAspectRatio", "none")
          .attribute("xlink:href", escaped(picture.url()));
      svg.append("/>\n");
    }
  }

  private void text(Ink.Run run, Paint paint) {
    if (!paint.isVisible() || run.text().isBlank()) {
      return;
    }
    svg.append("<text");
    if (run.angle() == 0 && run.squeeze() == 1) {
      length("x", run.middle().x()).length("y", run.middle().y());
    } else {
      attribute(
          "transform",
          "translate("
              + units(run.middle().x())
              + " "
              + units(run.middle().y())
              + ") rotate("
              + number(run.angle())
              + ") scale("
              + number(run.squeeze())
              + " 1)");
      // librsvg finds the middle of squeezed text wrongly.
      attribute("text-anchor", "start")
          .length("x", -Face.regular().width(run.text()) * run.size() / 2);
    }
    length("font-size", run.size()).paintAttributes(paint);
    svg.append('>').append(escaped(run.text())).append("</text>\n");
  }

  private void paintAttributes(Paint paint) {
    color("fill", paint.fill());
    if (paint.evenOdd()) {
      attribute("fill-rule", "evenodd");
    }
    if (paint.hasStroke()) {
      color("stroke", paint.stroke());
      length("stroke-width", paint.width())
          .attribute("stroke-linecap", paint.cap().id())
          .attribute("stroke-linejoin", paint.join().id());
    }
    if (!paint.dash().isEmpty()) {
      attribute(
              "stroke-dasharray",
              paint.dash().stream().map(SvgPainter::units).collect(Collectors.joining(" ")))
          .length("stroke-dashoffset", paint.dashOffset());
    }
  }

  private void color(String name, Color color) {
    attribute(name, color.isClear() ? "none" : color.opaque().toString());
    if (!color.isClear() && !color.isOpaque()) {
      attribute(name + "-opacity", number(color.alpha() / 255.0));
    }
  }

  private SvgPainter length(String name, double millimetres) {
    return attribute(name, units(millimetres));
  }

  private SvgPainter attribute(String name, String value) {
    svg.append(' ').append(name).append("=\"").append(value).append('"');
    return this;
  }

  private static String units(double millimetres) {
    return number(millimetres * UNITS_PER_MM);
  }

  private static String number(double value) {
    return Decimals.of(Decimals.round(value, 2));
  }

  /** XML has no way to write control characters or half a surrogate pair. */
  private static String escaped(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            letter -> {
              boolean forbidden =
                  letter < ' '
                      || (letter >= 0xd800 && letter <= 0xdfff)
                      || letter == 0xfffe
                      || letter == 0xffff;
              escaped.append(
                  "<>&\"".indexOf(letter) >= 0
                      ? "&#" + letter + ";"
                      : forbidden ? " " : Character.toString(letter));
            });
    return escaped.toString();
  }
}
