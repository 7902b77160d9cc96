package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.board.Palette.Shade;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which colours need a mark in black and white: those that tell clues apart.
 *
 * <ul>
 *   <li>Areas and lines get patterns, unless they have the board's only colour and nothing grey has
 *       their form.
 *   <li>Smaller things get letters, if they stand where clues do or the rules may mean their
 *       colour. The joints and ends of a line need none. Where all of one form have a meaning, the
 *       commonest colour does without.
 * </ul>
 */
final class Contrasts {
  private static final double SMALLEST_HATCHED = 0.45;
  private static final double SHORTEST_DASHED = 0.7;

  /** A darker fill is black, which no colour turns into. */
  private static final int BLACK = 60;

  private static final double NEAR = 0.08;

  /** What a colour is painted on. Only things of one form can be taken for each other. */
  enum Form {
    AREA,
    LINE,
    DOT,
    /** A small or dashed outline. */
    RING,
    TEXT;

    static Form ofFill(Ink.Drawing drawing) {
      Box box = drawing.colored(Color.BLACK, Color.CLEAR).bounds();
      return Math.min(box.width(), box.height()) < SMALLEST_HATCHED ? DOT : AREA;
    }

    static Form ofStroke(Ink.Drawing drawing) {
      Box box = drawing.bounds();
      return !drawing.paint().dash().isEmpty()
              || Math.max(box.width(), box.height()) < SHORTEST_DASHED
          ? RING
          : LINE;
    }
  }

  enum Treatment {
    MARKED,
    /** Left grey, and named in the legend. */
    PLAIN,
    /** Left grey. */
    DECORATION
  }

  private record Use(Form form, Color color, Stroke stroke) {
    Point center() {
      return stroke.ink().bounds().center();
    }

    /** In the middle of a cell or of its side, or on its corner. */
    boolean standsLikeAClue() {
      Point at = center();
      return at.distance(new Point(Math.rint(2 * at.x()) / 2, Math.rint(2 * at.y()) / 2)) < NEAR;
    }
  }

  private final ColorWords words;
  private final Palette palette;
  private final List<Use> uses;
  private final Map<Form, Map<Shade, Treatment>> treatments = new EnumMap<>(Form.class);

  /** Whether the rules name a colour that the board seems to lack, and so may mean any. */
  private final boolean doubtful;

  Contrasts(List<Stroke> clues, String rules) {
    uses =
        clues.stream()
            .flatMap(Contrasts::usesOf)
            .filter(use -> !Sketch.isWhite(use.color()))
            .toList();
    List<Color> colors = uses.stream().map(Use::color).distinct().toList();
    words = new ColorWords(rules, colors);
    palette = new Palette(colors.stream(), words);
    Set<Shade> shades =
        uses.stream()
            .map(use -> palette.of(use.color()))
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    doubtful =
        words
            .hues()
            .anyMatch(hue -> shades.stream().noneMatch(shade -> words.hueOf(shade.color()) == hue));
    for (Form form : Form.values()) {
      treatments.put(form, decided(form, shades.size()));
    }
  }

  private static Stream<Use> usesOf(Stroke stroke) {
    if (stroke.ink() instanceof Ink.Drawing drawing) {
      Paint paint = drawing.paint();
      Color rim = paint.stroke().equals(paint.fill()) ? Color.CLEAR : paint.stroke();
      return Stream.of(
          new Use(Form.ofFill(drawing), paint.fill(), stroke),
          new Use(Form.ofStroke(drawing), rim, stroke));
    }
    return stroke.ink() instanceof Ink.Run run
        ? Stream.of(new Use(Form.TEXT, run.paint().fill(), stroke))
        : Stream.empty();
  }

  private Map<Shade, Treatment> decided(Form form, int shadesOnBoard) {
    Map<Shade, List<Use>> colored = new LinkedHashMap<>();
    boolean hasGrey = false;
    for (Use use : uses.stream().filter(each -> each.form() == form).toList()) {
      Shade shade = palette.of(use.color());
      if (shade != null) {
        colored.computeIfAbsent(shade, unused -> new ArrayList<>()).add(use);
      } else {
        hasGrey |=
            (form != Form.AREA && form != Form.DOT) || Backdrop.lightness(use.color()) > BLACK;
      }
    }
    boolean patterned = form == Form.AREA || form == Form.LINE;
    Map<Shade, Treatment> decided = new HashMap<>();
    colored.forEach(
        (shade, each) ->
            decided.put(
                shade, patterned || means(shade, each) ? Treatment.MARKED : Treatment.DECORATION));
    if (!hasGrey
        && !decided.containsValue(Treatment.DECORATION)
        && (!patterned || shadesOnBoard == 1)) {
      colored.entrySet().stream()
          .max(Comparator.comparingInt(each -> each.getValue().size()))
          .map(Map.Entry::getKey)
          .ifPresent(
              shade ->
                  decided.put(
                      shade,
                      colored.size() > 1 || words.mayMean(shade.color())
                          ? Treatment.PLAIN
                          : Treatment.DECORATION));
    }
    return decided;
  }

  private boolean means(Shade shade, List<Use> own) {
    return !areJoints(shade, own)
        && (doubtful || words.mayMean(shade.color()) || most(own, Use::standsLikeAClue));
  }

  /** Whether most lie on lines of their own colour, as the posts of a maze do. */
  private boolean areJoints(Shade shade, List<Use> own) {
    SpatialIndex<java.awt.Shape> lines = new SpatialIndex<>();
    for (Use use : uses) {
      if (use.form() == Form.LINE
          && shade.equals(palette.of(use.color()))
          && use.stroke().ink() instanceof Ink.Drawing line) {
        Paint pen = Paint.stroked(Color.BLACK, line.paint().width() + NEAR);
        lines.add(
            line.bounds().grown(NEAR), AwtShapes.pen(pen).createStrokedShape(AwtShapes.of(line)));
      }
    }
    return most(
        own,
        use ->
            lines.at(use.center()).stream()
                .anyMatch(line -> line.contains(use.center().x(), use.center().y())));
  }

  private static boolean most(List<Use> some, Predicate<Use> test) {
    return 2 * some.stream().filter(test).count() > some.size();
  }

  Hue hueOf(Shade shade) {
    return words.hueOf(shade.color());
  }

  /** Null for black, white and grey. */
  @Nullable Shade shadeOf(Color color) {
    return palette.of(color);
  }

  Treatment of(Form form, Shade shade) {
    return treatments.getOrDefault(form, Map.of()).getOrDefault(shade, Treatment.DECORATION);
  }

  /** Its name in the legend, with "light" or "dark" only where its form has both. */
  String nameOf(Form form, Shade shade) {
    return nameAmong(treatments.getOrDefault(form, Map.of()).keySet(), shade);
  }

  /** Whether no other of these shades has its hue. */
  boolean isAloneAmong(Collection<Shade> shades, Shade shade) {
    return shades.stream().filter(other -> hueOf(other) == hueOf(shade)).count() == 1;
  }

  String nameAmong(Collection<Shade> shades, Shade shade) {
    String plain = words.namesFor(hueOf(shade), 1).get(0);
    return isAloneAmong(shades, shade) && shade.name().contains(plain) ? plain : shade.name();
  }

  /** A pattern needs no key where the rules speak of no colour. */
  boolean needsKeys() {
    return !words.isSilent();
  }

  /** Whether colours of one form were taken for decoration, and now look alike. */
  boolean mergesAny() {
    return treatments.values().stream()
        .anyMatch(form -> Collections.frequency(form.values(), Treatment.DECORATION) > 1);
  }
}
