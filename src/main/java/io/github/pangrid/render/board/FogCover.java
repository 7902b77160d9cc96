package io.github.pangrid.render.board;

import io.github.pangrid.draw.Fogged;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import java.awt.geom.Area;
import java.util.List;

/** Fog as a solver first sees it. */
final class FogCover {
  private static final Color COLOR = Color.rgb(0xcfcfcf);
  private static final Box EVERYWHERE = new Box(-9000, -9000, 9000, 9000);

  private final List<Cell> cells;
  private final Area fog;
  private final Stencil underFog;
  private final Stencil inLight;

  /**
   * @param lifted whether every cell is lit
   */
  FogCover(Puzzle puzzle, boolean lifted) {
    Grid grid = puzzle.grid();
    cells = lifted ? List.of() : Fogged.cells(puzzle);
    fog =
        cells.isEmpty()
            ? new Area()
            : new Area(AwtShapes.of(Boundary.outline(grid, cells, 0), true));

    underFog = new Stencil(fog);
    inLight = Stencil.keeping(fog, EVERYWHERE);
  }

  List<Cell> cells() {
    return cells;
  }

  List<Ink> inks() {
    return AwtShapes.drawn(fog, Paint.filled(COLOR));
  }

  /** What shows of an ink. */
  List<Ink> shown(Ink ink, Mark.InFog behaviour) {
    return switch (behaviour) {
      case ABOVE -> List.of(ink);
      case COVERED -> cells.isEmpty() ? List.of(ink) : underFog.cut(ink);
      case ONLY -> inLight.cut(ink);
    };
  }
}
