package io.github.pangrid.format.penpa.picture;

import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Named;

/** The groups of a picture, from the bottom up. Each is a {@code g} element with this id. */
public enum Sheet implements Named {
  BACKGROUND(Layer.BACKGROUND),
  UNDERLAY(Layer.UNDERLAY),
  LINES(Layer.LINES),
  CAGE_LINES(Layer.CAGES),
  CAGES(Layer.CAGES),
  GRID_LINES(Layer.GRID),
  MARGIN_LINES(Layer.GRID),
  GRID(Layer.GRID),
  EDGE_LINES(Layer.GRID),
  OVERLAY(Layer.OVERLAY);

  final Layer layer;

  Sheet(Layer layer) {
    this.layer = layer;
  }

  /**
   * Whether it holds the app's own lines, which other drawing must cover. A margin's are drawing.
   */
  boolean holdsBoardLines() {
    return this == CAGE_LINES || this == GRID_LINES || this == EDGE_LINES;
  }

  /** The sheet for a layer's marks. */
  public static Sheet of(Layer layer) {
    return switch (layer) {
      case BACKGROUND -> BACKGROUND;
      case UNDERLAY -> UNDERLAY;
      case LINES -> LINES;
      case CAGES -> CAGES;
      case GRID -> GRID;
      case OVERLAY, TOP -> OVERLAY;
    };
  }
}
