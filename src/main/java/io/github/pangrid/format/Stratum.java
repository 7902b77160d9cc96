package io.github.pangrid.format;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Named;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The layers of SudokuPad's player, from the bottom up, and whether its fog covers each. */
public enum Stratum implements Named {
  BACKGROUND(Layer.BACKGROUND, true),
  UNDERLAY(Layer.UNDERLAY, true),
  CELL_COLORS(Layer.UNDERLAY, false),
  ARROWS(Layer.LINES, true),
  CAGES(Layer.CAGES, true),
  CELL_HIGHLIGHTS(Layer.CAGES, false),
  CELL_GRIDS(Layer.GRID, false),
  CELL_ERRORS(Layer.GRID, false),
  OVERLAY(Layer.OVERLAY, true),
  CELL_GIVENS(Layer.TOP, true),
  CELL_VALUES(Layer.TOP, false),
  CELL_PEN(Layer.TOP, false),
  CELL_PENCILMARKS(Layer.TOP, false),
  CELL_CANDIDATES(Layer.TOP, false);

  public static final String WHERE_LIT = "url(#fog-mask-fog)";
  public static final String WHERE_FOGGED = "url(#fog-mask-light)";

  private static final Stratum[] ALL = values();

  public final Layer layer;
  public final boolean fogged;

  Stratum(Layer layer, boolean fogged) {
    this.layer = layer;
    this.fogged = fogged;
  }

  public static Stratum of(JsonNode target, Stratum usual) {
    return target.isMissingNode() ? usual : Named.find(ALL, Lenient.text(target)).orElse(usual);
  }

  /**
   * The lowest of the mark's layer, or for one that shows in fog the nearest that fog leaves clear.
   */
  public static Stratum of(Mark mark) {
    boolean covered = mark.fog() == Mark.InFog.COVERED;
    return switch (mark.layer()) {
      case BACKGROUND -> BACKGROUND;
      case UNDERLAY -> covered ? UNDERLAY : CELL_COLORS;
      case LINES -> covered ? ARROWS : CELL_HIGHLIGHTS;
      case CAGES -> covered ? CAGES : CELL_HIGHLIGHTS;
      case GRID -> CELL_GRIDS;
      case OVERLAY -> covered ? OVERLAY : CELL_ERRORS;
      case TOP -> covered ? CELL_GIVENS : CELL_VALUES;
    };
  }

  /** The marks of each, from the bottom up. */
  public static Map<Stratum, List<Mark>> groups(List<Mark> marks) {
    Map<Stratum, List<Mark>> groups = new EnumMap<>(Stratum.class);
    for (Mark mark : marks) {
      groups.computeIfAbsent(of(mark), unused -> new ArrayList<>()).add(mark);
    }
    return groups;
  }

  /**
   * The mark that a figure makes here. Without fog, only a layer's upper stratum needs telling
   * apart.
   */
  public Mark mark(Figure figure, String mask, boolean hasFog) {
    Mark.InFog fog =
        fogged || (layer == Layer.GRID && !hasFog) ? Mark.InFog.COVERED : Mark.InFog.ABOVE;
    if (hasFog && !fogged && mask.contains("fog-mask")) {
      fog = mask.contains("fog-mask-light") ? Mark.InFog.ONLY : Mark.InFog.COVERED;
    }
    return new Mark(figure, layer, fog, "");
  }
}
