package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.board.Palette.Shade;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.text.Fonts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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
  private static final double SMALLEST_HATCHED = 0.45;
  private static final double SHORTEST_DASHED = 0.7;

  /** A line this wide has room for a dashed core. */
  private static final double WIDE = 0.07;

  private static final double TAG_SIZE = 0.2;
  private static final int DARK = 90;

  private enum Device {
    HATCHING,
    DASHES,
    TAG
  }

  private final Fonts fonts;
  private final Palette palette;
  private final boolean textsDiffer;
  private final Backdrop backdrop = new Backdrop();
  private final Map<Device, List<Shade>> users = new EnumMap<>(Device.class);

  /** The colours of what has a pattern or a tag, for its small parts, such as an arrow's head. */
  private final Map<Shade, Box> lastMarked = new HashMap<>();

  private final List<Ink> tags = new ArrayList<>();

  Monochrome(List<Ink> board, String rules, Fonts fonts) {
    this.fonts = fonts;
    palette = new Palette(board.stream().flatMap(Monochrome::colorsOf), rules);
    Stream<Color> texts =
        board.stream().filter(Ink.Run.class::isInstance).flatMap(Monochrome::colorsOf);
    textsDiffer = texts.map(color -> Optional.ofNullable(palette.of(color))).distinct().count() > 1;
  }

  private static Stream<Color> colorsOf(Ink ink) {
    if (ink instanceof Ink.Drawing drawing) {
      return Stream.of(drawing.paint().fill(), drawing.paint().stroke());
    }
    return ink instanceof Ink.Run run ? Stream.of(run.paint().fill()) : Stream.empty();
  }

  /** Takes the board's inks in the order of painting. */
  List<Ink> redrawn(Ink ink) {
    backdrop.paint(ink);
    if (ink instanceof Ink.Run run) {
      Shade shade = palette.of(run.paint().fill());
      if (shade != null && textsDiffer) {
        tag(shade, run.bounds());
      }
      return List.of(grey(run));
    }
    if (!(ink instanceof Ink.Drawing drawing)) {
      return List.of(grey(ink));
    }
    Paint paint = drawing.paint();
    Shade fill = palette.of(paint.fill());
    Shade stroke = palette.of(paint.stroke());
    if (fill == null && stroke == null) {
      return List.of(grey(ink));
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
    boolean amongDashes =
        users.containsKey(Device.DASHES)
            && run.size() > SMALLEST_HATCHED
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
    double share = color.distance(Color.WHITE) < 12 ? 1 : darkened;
    int level = (int) (Backdrop.lightness(color.opaque()) * share);
    return new Color(level, level, level, color.alpha());
  }

  /** Light enough to write on, unless the colour was dark too. */
  private static Color toneOf(Color color) {
    int own = Backdrop.lightness(color.opaque());
    int level = own < DARK / 2 ? own + DARK / 2 : 255 - (255 - own) / 2;
    return new Color(level, level, level, color.alpha());
  }

  private List<Ink> area(Ink.Drawing area, Shade shade) {
    Box box = area.bounds();
    Color tone = toneOf(area.paint().fill());
    int pattern =
        Math.min(box.width(), box.height()) < SMALLEST_HATCHED
            ? -1
            : index(Device.HATCHING, shade, Hatching.PATTERNS.size());
    if (pattern < 0) {
      tag(shade, box);
      return List.of(area.colored(greyOf(area.paint().fill(), 0.85), Color.CLEAR));
    }
    lastMarked.put(shade, box);
    Color lines = Backdrop.lightness(tone) < DARK + 10 ? Color.WHITE : Color.rgb(0x606060);
    List<Ink> inks = new ArrayList<>(List.of(area.colored(tone, Color.CLEAR)));
    inks.addAll(Hatching.PATTERNS.get(pattern).across(area, Paint.stroked(lines, 0.014)));
    return inks;
  }

  private List<Ink> line(Ink.Drawing line, Shade shade) {
    Box box = line.bounds();
    Paint paint = line.paint();
    int pattern =
        !paint.dash().isEmpty() || Math.max(box.width(), box.height()) < SHORTEST_DASHED
            ? -1
            : index(Device.DASHES, shade, DASHES.size());
    if (pattern < 0) {
      Point start = line.outline().points().get(0);
      boolean small = box.width() <= 1 && box.height() <= 1;
      tag(shade, small ? box : Box.around(List.of(start, start.plus(0, 0.1))), box);
      return List.of(grey(line));
    }
    lastMarked.put(shade, box);
    boolean wide = paint.width() >= WIDE;
    Paint core =
        Paint.stroked(Color.rgb(0x303030), wide ? 0.032 : Math.max(0.02, paint.width()))
            .withDash(DASHES.get(pattern), 0)
            .withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
    return List.of(
        line.colored(Color.CLEAR, toneOf(paint.stroke())), new Ink.Drawing(line.outline(), core));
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
    tag(shade, box, box);
  }

  private void tag(Shade shade, Box beside, Box whole) {
    Box last = lastMarked.put(shade, whole);
    if (last == null || !last.overlaps(whole)) {
      index(Device.TAG, shade, Integer.MAX_VALUE);
      Point corner = new Point(beside.right() + 0.01, beside.top() + 0.07);
      tags.add(Backdrop.haloed(letter(shade, corner, TAG_SIZE)));
    }
  }

  private Ink.Run letter(Shade shade, Point at, double size) {
    return Ink.Run.from(at, fonts.set(shade.tag(), true), size, Color.BLACK);
  }

  /** The letters, which go on top of everything. */
  List<Ink> tags() {
    return List.copyOf(tags);
  }

  /** A key for each pattern and letter on the board. */
  Legend legend() {
    List<Legend.Key> keys = new ArrayList<>();
    users.forEach(
        (device, shades) ->
            shades.forEach(shade -> keys.add(new Legend.Key(shade.name(), sample(device, shade)))));
    return new Legend(keys);
  }

  private List<Ink> sample(Device device, Shade shade) {
    Box swatch = Legend.SWATCH;
    Outline frame = Outline.around(swatch.corners());
    return switch (device) {
      case HATCHING -> {
        List<Ink> inks =
            new ArrayList<>(area(new Ink.Drawing(frame, Paint.filled(shade.color())), shade));
        inks.add(new Ink.Drawing(frame, Paint.stroked(Color.BLACK, 0.02)));
        yield inks;
      }
      case DASHES -> {
        Point start = new Point(0, swatch.center().y());
        Outline middle = Outline.through(List.of(start, start.plus(swatch.width(), 0)));
        Paint pen = Paint.stroked(shade.color(), 0.16).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
        yield line(new Ink.Drawing(middle, pen), shade);
      }
      case TAG ->
          List.of(
              letter(shade, new Point(swatch.right(), swatch.bottom() - 0.09), 0.44).anchored(1));
    };
  }
}
