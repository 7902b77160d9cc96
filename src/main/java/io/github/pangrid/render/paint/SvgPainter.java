package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.text.TextLine;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Paints a page as SVG, with only the features that every viewer has. */
public final class SvgPainter {
  /** Viewers hint very small fonts badly, so a unit is smaller than a millimetre. */
  private static final int UNITS_PER_MM = 5;

  /** Chromium keeps these only where the text's own element says so. */
  private static final Pattern COLLAPSING_SPACE = Pattern.compile("^ | $| {2}");

  /** XML has no way to write control characters or half a surrogate pair. */
  private static final Pattern UNWRITABLE = Pattern.compile("[\\x00-\\x1f\\p{Cs}\\ufffe\\uffff]");

  private static final Pattern MARKUP = Pattern.compile("[<>&\"]");

  private final StringBuilder svg = new StringBuilder();
  private final boolean outlinedText;

  private SvgPainter(boolean outlinedText) {
    this.outlinedText = outlinedText;
  }

  public static String paint(Page page, String title, boolean outlinedText, boolean transparent) {
    return new SvgPainter(outlinedText).page(page, title, transparent);
  }

  private String page(Page page, String title, boolean transparent) {
    svg.append(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    attribute("width", number(page.width()) + "mm")
        .attribute("height", number(page.height()) + "mm");
    attribute("viewBox", "0 0 " + units(page.width()) + " " + units(page.height()));
    attribute("font-family", "'DejaVu Sans', Verdana, sans-serif")
        .attribute("text-rendering", "geometricPrecision")
        .attribute("style", "font-variant-ligatures:none");
    svg.append(">\n<title>").append(escaped(title)).append("</title>\n");
    if (!transparent) {
      svg.append("<rect");
      length("width", page.width()).length("height", page.height()).attribute("fill", "#ffffff");
      svg.append("/>\n");
    }
    page.groups().stream()
        .collect(Collectors.groupingBy(Page.Group::name, LinkedHashMap::new, Collectors.toList()))
        .forEach(this::layer);
    return svg.append("</svg>\n").toString();
  }

  private void layer(String name, List<Page.Group> groups) {
    svg.append("<g id=\"").append(name).append("\">\n");
    for (Page.Group group : groups) {
      svg.append(group.kind().isEmpty() ? "" : "<g class=\"" + escaped(group.kind()) + "\">\n");
      group.inks().forEach(this::ink);
      svg.append(group.kind().isEmpty() ? "" : "</g>\n");
    }
    svg.append("</g>\n");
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
      run.line().spans().forEach(span -> span(run, span));
    } else if (ink instanceof Ink.Picture picture) {
      Box box = picture.bounds();
      byte[] png = PngPainter.encoded(picture.pixels(), picture.pixels().getWidth() / box.width());
      svg.append("<image");
      length("x", box.left()).length("y", box.top());
      length("width", box.width()).length("height", box.height());
      attribute("preserveAspectRatio", "none");
      attribute("xlink:href", "data:image/png;base64," + Base64.getEncoder().encodeToString(png));
      svg.append("/>\n");
    }
  }

  private void span(Ink.Run run, TextLine.Span span) {
    // Few viewers have our fallback fonts, so their letters are shapes over unpainted text.
    boolean asShapes =
        outlinedText
            || span.supply() == TextLine.Supply.FALLBACK
            || span.supply() == TextLine.Supply.REVERSED;
    if (asShapes) {
      run.drawn(span).forEach(this::ink);
    }
    if (outlinedText || span.text().isBlank()) {
      return;
    }
    // The halo is a text of its own under the letters, since not every viewer has paint-order.
    if (!asShapes && run.paint().hasStroke()) {
      text(run, span, run.paint().withColors(Color.CLEAR, run.paint().stroke()));
    }
    text(run, span, Paint.filled(asShapes ? Color.CLEAR : run.paint().fill()));
  }

  private void text(Ink.Run run, TextLine.Span span, Paint paint) {
    svg.append("<text");
    double start = (span.start() - run.anchor() * run.line().width()) * run.size();
    if (run.angle() != 0 || run.squeeze() != 1) {
      // It has no anchor, as librsvg finds the middle of squeezed text wrongly.
      String moved = "translate(" + units(run.at().x()) + " " + units(run.at().y()) + ")";
      String turned = " rotate(" + number(run.angle()) + ")";
      String squeezed = " scale(" + Decimals.of(run.squeeze()) + " 1)";
      length("x", start).length("y", 0).attribute("transform", moved + turned + squeezed);
    } else if (run.anchor() > 0 && run.line().spans().size() == 1) {
      length("x", run.at().x())
          .length("y", run.at().y())
          .attribute("text-anchor", run.anchor() == 1 ? "end" : "middle");
    } else {
      length("x", run.at().x() + start).length("y", run.at().y());
    }
    length("font-size", run.size());
    if (COLLAPSING_SPACE.matcher(span.text()).find()) {
      attribute("xml:space", "preserve");
    }
    if (run.line().bold()) {
      attribute("font-weight", "bold");
    }
    paintAttributes(paint);
    svg.append('>').append(escaped(span.text())).append("</text>\n");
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
      List<String> dashes = paint.dash().stream().map(SvgPainter::units).toList();
      attribute("stroke-dasharray", String.join(" ", dashes));
      length("stroke-dashoffset", paint.dashOffset());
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

  private static String escaped(String text) {
    return MARKUP
        .matcher(UNWRITABLE.matcher(text).replaceAll(" "))
        .replaceAll(sign -> "&#" + sign.group().codePointAt(0) + ";");
  }
}
