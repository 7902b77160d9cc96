package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.board.Contrasts.Form;
import io.github.pangrid.render.board.Contrasts.Treatment;
import io.github.pangrid.render.board.Palette.Shade;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.text.Face;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Redraws a board without colour: areas are hatched, lines get dashes, and what is too small for
 * either a letter.
 */
final class Monochrome {
  private static final List<List<Double>> DASHES =
      List.of(
          List.of(0.24, 0.1),
          List.of(0.045, 0.075),
          List.of(0.22, 0.07, 0.045, 0.07),
          List.of(0.1, 0.1),
          List.of(0.2, 0.06, 0.04, 0.06, 0.04, 0.06),
          List.of(0.4, 0.08, 0.1, 0.08));
  private static final double LARGE_TEXT = 0.45;

  /** A line this wide has room for a dashed core. */
  private static final double WIDE = 0.07;

  /** Things this small are details, and a string of them has one letter. */
  private static final double BEAD = 0.25;

  private static final double TAG_SIZE = 0.2;
  private static final double SMALLEST_CAGE = 0.7;
  private static final int DARK = 90;

  private enum Device {
    HATCHING,
    DASHES,
    TAG
  }

  /**
   * @param anchor the share of its width that lies before {@code at}
   */
  private record Tag(Shade shade, Point at, double anchor) {}

  private final Fonts fonts;
  private final Contrasts contrasts;
  private final Backdrop backdrop = new Backdrop();
  private final Map<Device, List<Shade>> users = new EnumMap<>(Device.class);

  /** The last line of each colour, whose small parts, such as an arrow's head, need no tag. */
  private final Map<Shade, Box> lastLine = new HashMap<>();

  /** The small things that are marked, whose details in the same hue need no tag. */
  private final SpatialIndex<Hue> icons = new SpatialIndex<>();

  private final List<Tag> tags = new ArrayList<>();
  private final Map<Form, Shade> plain = new EnumMap<>(Form.class);

  Monochrome(Contrasts contrasts, Fonts fonts) {
    this.contrasts = contrasts;
    this.fonts = fonts;
  }

  /** Takes the board's inks in the order of painting. */
  List<Ink> redrawn(Ink ink) {
    boolean isSpotOnColor =
        isWhiteSpot(ink) && backdrop.behind(ink).stream().allMatch(Palette::hasHue);
    backdrop.paint(ink);
    if (ink instanceof Ink.Run run) {
      Shade shade = contrasts.shadeOf(run.paint().fill());
      if (shade != null && isMarked(Form.TEXT, shade)) {
        tag(shade, run.bounds());
      }
      return List.of(grey(run));
    }
    if (!(ink instanceof Ink.Drawing drawing)) {
      return List.of(grey(ink));
    }
    Paint paint = drawing.paint();
    Shade fill = contrasts.shadeOf(paint.fill());
    Shade stroke = contrasts.shadeOf(paint.stroke());
    if (fill == null && stroke == null) {
      return List.of(grey(isSpotOnColor ? rimmed(drawing) : drawing));
    }
    List<Ink> inks = new ArrayList<>();
    Ink.Drawing area = drawing.colored(paint.fill(), Color.CLEAR);
    Ink.Drawing line = drawing.colored(Color.CLEAR, paint.stroke());
    if (paint.hasFill()) {
      inks.addAll(fill == null ? List.of(grey(area)) : area(area, fill));
    }
    if (paint.hasStroke()) {
      inks.addAll(stroke == null || stroke.equals(fill) ? List.of(grey(line)) : line(line, stroke));
    }
    return inks;
  }

  private static boolean isWhiteSpot(Ink ink) {
    return ink instanceof Ink.Drawing spot
        && spot.paint().fill().equals(Color.WHITE)
        && !spot.paint().hasStroke()
        && !spot.outline().isPolyline()
        && spot.bounds().width() > BEAD;
  }

  /** It would be a mere gap in a pale tone. */
  private static Ink rimmed(Ink.Drawing spot) {
    return new Ink.Drawing(spot.outline(), Paint.of(Color.WHITE, Color.BLACK, 0.02));
  }

  /** The same ink in grey, with nothing to tell its colour. */
  Ink grey(Ink ink) {
    if (ink instanceof Ink.Run run) {
      return grey(run);
    }
    if (ink instanceof Ink.Drawing drawing) {
      Paint paint = drawing.paint();
      boolean thin = paint.width() < WIDE && !paint.stroke().equals(paint.fill());
      return drawing.colored(greyOf(paint.fill(), 1), greyOf(paint.stroke(), thin ? 0.72 : 1));
    }
    return Bitmaps.recolored(
        (Ink.Picture) ink,
        pixel -> (pixel & 0xff000000) | Backdrop.lightness(Color.rgb(pixel)) * 0x010101);
  }

  /** Text stands clear of any pattern. */
  private Ink grey(Ink.Run run) {
    Paint paint = run.paint();
    Color fill = greyOf(paint.fill(), Palette.hasHue(paint.fill()) ? 0.5 : 1);
    Ink.Run grey = run.painted(paint.withColors(fill, greyOf(paint.stroke(), 1)));
    List<Color> behind = backdrop.behind(run);
    if (paint.fill().equals(Color.WHITE)
        && behind.stream()
            .allMatch(color -> Palette.hasHue(color) && Backdrop.lightness(color) > DARK / 2)) {
      // The colour that it stood out from has become a pale tone.
      return Backdrop.haloed(run.painted(Paint.filled(Color.BLACK)));
    }
    boolean amongDashes =
        users.containsKey(Device.DASHES)
            && run.size() > LARGE_TEXT
            && behind.stream().allMatch(color -> Backdrop.lightness(color) > DARK);
    boolean onPattern = amongDashes || behind.stream().anyMatch(Palette::hasHue);
    return onPattern && !paint.hasStroke() && Backdrop.lightness(fill) < 160
        ? Backdrop.haloed(grey)
        : grey;
  }

  /**
   * @param darkened below 1 for thin ink, which a printer's dots would break up
   */
  private static Color greyOf(Color color, double darkened) {
    double share = Sketch.isWhite(color) ? 1 : darkened;
    int level = (int) (Backdrop.lightness(color.opaque()) * share);
    return new Color(level, level, level, color.alpha());
  }

  /** Light enough to write on, unless the colour was dark too. */
  private static Color toneOf(Color color) {
    int own = Backdrop.lightness(color.opaque());
    int level = own < DARK / 2 ? own + DARK / 2 : 255 - (255 - own) / 2;
    return new Color(level, level, level, color.alpha());
  }

  private boolean isMarked(Form form, Shade shade) {
    Treatment treatment = contrasts.of(form, shade);
    if (treatment == Treatment.PLAIN) {
      plain.put(form, shade);
    }
    return treatment == Treatment.MARKED;
  }

  /** Neither black nor white, which are other clues, and light enough for a digit on it. */
  private static Color middleGrey(Color color) {
    int level = Math.max(160, Math.min(205, Backdrop.lightness(color)));
    Color grey = new Color(level, level, level, 255);
    return color.isOpaque() ? grey : grey.seeThrough();
  }

  private List<Ink> area(Ink.Drawing area, Shade shade) {
    Box box = area.bounds();
    Form form = Form.ofFill(area);
    boolean marked = isMarked(form, shade);
    int pattern =
        marked && form == Form.AREA ? index(Device.HATCHING, shade, Hatching.PATTERNS.size()) : -1;
    if (marked && pattern < 0) {
      tag(shade, box);
    }
    if (pattern >= 0) {
      remember(shade, box);
    }
    return pattern < 0
        ? List.of(area.colored(middleGrey(area.paint().fill()), Color.CLEAR))
        : hatched(area, pattern);
  }

  private static List<Ink> hatched(Ink.Drawing area, int pattern) {
    Color tone = toneOf(area.paint().fill());
    Color lines = Backdrop.lightness(tone) < DARK + 10 ? Color.WHITE : Color.rgb(0x606060);
    List<Ink> inks = new ArrayList<>(List.of(area.colored(tone, Color.CLEAR)));
    inks.addAll(Hatching.PATTERNS.get(pattern).across(area, Paint.stroked(lines, 0.014)));
    return inks;
  }

  private List<Ink> line(Ink.Drawing line, Shade shade) {
    Box box = line.bounds();
    Form form = Form.ofStroke(line);
    boolean marked = isMarked(form, shade);
    int pattern = marked && form == Form.LINE ? index(Device.DASHES, shade, DASHES.size()) : -1;
    Box last = lastLine.put(shade, box);
    boolean isPart = form == Form.RING && last != null && last.overlaps(box);
    if (marked && pattern < 0 && !isPart) {
      tagLine(shade, line);
    }
    if (pattern >= 0) {
      remember(shade, box);
    }
    return pattern < 0 ? List.of(plainLine(line)) : dashed(line, pattern);
  }

  /** A cage has its letter inside, since outside it would stand between two cells. */
  private void tagLine(Shade shade, Ink.Drawing line) {
    Box box = line.bounds();
    List<Point> points = line.outline().points();
    if (!line.paint().dash().isEmpty() && Math.min(box.width(), box.height()) > SMALLEST_CAGE) {
      Point corner =
          Collections.max(points, Comparator.comparingDouble(point -> point.x() + 2 * point.y()));
      tag(new Tag(shade, corner.plus(-0.06, -0.07), 1), box);
    } else if (box.width() <= 1 && box.height() <= 1) {
      tag(shade, box);
    } else {
      tag(new Tag(shade, points.get(0).plus(0.01, 0.07), 0), box);
    }
  }

  private Ink plainLine(Ink.Drawing line) {
    return line.paint().width() < WIDE
        ? grey(line)
        : line.colored(Color.CLEAR, middleGrey(line.paint().stroke()));
  }

  private static List<Ink> dashed(Ink.Drawing line, int pattern) {
    Paint paint = line.paint();
    boolean wide = paint.width() >= WIDE;
    Paint core =
        Paint.stroked(Color.rgb(0x303030), wide ? 0.032 : Math.max(0.02, paint.width()))
            .withDash(DASHES.get(pattern), 0)
            .withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
    // Dashes would vanish on the tone of a dark colour.
    Color tone = toneOf(paint.stroke());
    return List.of(
        line.colored(
            Color.CLEAR, Backdrop.lightness(tone.opaque()) < DARK + 10 ? middleGrey(tone) : tone),
        new Ink.Drawing(line.outline(), core));
  }

  /** Which of a device's patterns is this shade's; -1 if they have run out. */
  private int index(Device device, Shade shade, int patterns) {
    List<Shade> shades = users.computeIfAbsent(device, unused -> new ArrayList<>());
    if (!shades.contains(shade) && shades.size() < patterns) {
      shades.add(shade);
    }
    return shades.indexOf(shade);
  }

  private void tag(Shade shade, Box box) {
    tag(new Tag(shade, new Point(box.right() + 0.01, box.top() + 0.07), 0), box);
  }

  private void tag(Tag tag, Box whole) {
    boolean isDetail = icons.at(whole.center()).contains(contrasts.hueOf(tag.shade()));
    if (!isDetail) {
      remember(tag.shade(), whole);
      index(Device.TAG, tag.shade(), Integer.MAX_VALUE);
      tags.add(tag);
    }
    if (Math.max(whole.width(), whole.height()) < BEAD) {
      remember(tag.shade(), whole.grown(BEAD));
    }
  }

  /** It has a number only where two shades of its hue have letters. */
  private TextLine letterOf(Shade shade) {
    return fonts.set(
        contrasts.isAloneAmong(lettered(), shade) ? shade.tag().substring(0, 1) : shade.tag(),
        Face.BOLD);
  }

  private List<Shade> lettered() {
    return users.getOrDefault(Device.TAG, List.of());
  }

  private void remember(Shade shade, Box box) {
    if (Math.max(box.width(), box.height()) < 1) {
      icons.add(box, contrasts.hueOf(shade));
    }
  }

  /** The letters, which go on top of everything. */
  List<Ink> tags() {
    return tags.stream()
        .<Ink>map(
            tag ->
                Backdrop.haloed(
                    Ink.Run.from(tag.at(), letterOf(tag.shade()), TAG_SIZE, Color.BLACK)
                        .anchored(tag.anchor())))
        .toList();
  }

  /** A key for each pattern and letter on the board, and for each colour that needs neither. */
  List<Legend.Key> keys() {
    List<Legend.Key> keys = new ArrayList<>();
    plain.forEach(
        (form, shade) ->
            keys.add(
                new Legend.Key(
                    contrasts.nameOf(form, shade), List.of(plainSample(form, shade.color())))));
    users.forEach(
        (device, shades) ->
            shades.forEach(shade -> keys.add(key(device, shade, shades.indexOf(shade)))));
    return contrasts.needsKeys() || !tags.isEmpty() ? keys : List.of();
  }

  private Ink plainSample(Form form, Color color) {
    Outline disc =
        Outlines.of(
            Figure.Shape.circle(
                new Point(Legend.SWATCH.right() - 0.2, Legend.SWATCH.center().y()),
                0.36,
                Paint.filled(color)));
    return switch (form) {
      case AREA ->
          new Ink.Drawing(Outline.around(Legend.SWATCH.corners()), Paint.filled(middleGrey(color)));
      case LINE -> plainLine(sampleLine(color));
      case DOT -> new Ink.Drawing(disc, Paint.filled(middleGrey(color)));
      case RING -> grey(new Ink.Drawing(disc, Paint.stroked(color, 0.04)));
      case TEXT -> Legend.letters(fonts.set("123"), greyOf(color, 0.5));
    };
  }

  private static Ink.Drawing sampleLine(Color color) {
    Point start = new Point(0, Legend.SWATCH.center().y());
    Outline middle = Outline.through(List.of(start, start.plus(Legend.SWATCH.width(), 0)));
    return new Ink.Drawing(
        middle, Paint.stroked(color, 0.16).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND));
  }

  private Legend.Key key(Device device, Shade shade, int pattern) {
    return switch (device) {
      case HATCHING -> {
        Outline frame = Outline.around(Legend.SWATCH.corners());
        List<Ink> inks = hatched(new Ink.Drawing(frame, Paint.filled(shade.color())), pattern);
        inks.add(new Ink.Drawing(frame, Paint.stroked(Color.BLACK, 0.02)));
        yield new Legend.Key(contrasts.nameOf(Form.AREA, shade), inks);
      }
      case DASHES ->
          new Legend.Key(
              contrasts.nameOf(Form.LINE, shade), dashed(sampleLine(shade.color()), pattern));
      case TAG ->
          new Legend.Key(
              contrasts.nameAmong(lettered(), shade),
              List.of(Legend.letters(letterOf(shade), Color.BLACK)));
    };
  }
}
