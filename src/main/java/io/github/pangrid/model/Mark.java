package io.github.pangrid.model;

/**
 * A piece of drawing. The marks of a layer are painted in the order of their list.
 *
 * @param of the {@link Annotation#id} of the annotation that this draws; empty if there is none
 */
public record Mark(Figure figure, Layer layer, InFog fog, String of) {
  /** How a mark behaves where there is fog. */
  public enum InFog implements Named {
    COVERED,
    /** Shown whether its cell is lit or not. */
    ABOVE,
    /** Shown until its cell is lit. */
    ONLY
  }

  public Mark(Figure figure, Layer layer) {
    this(figure, layer, InFog.COVERED, "");
  }

  public Mark withFigure(Figure other) {
    return new Mark(other, layer, fog, of);
  }

  public Mark drawing(String annotationId) {
    return new Mark(figure, layer, fog, annotationId);
  }
}
