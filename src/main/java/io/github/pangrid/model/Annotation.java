package io.github.pangrid.model;

/**
 * A clue or rule of a puzzle, and how it is shown.
 *
 * @param style overrides the puzzle's style for this type
 * @param drawn false if it is hidden, or if marks draw it
 * @param inferred whether it was recognised from a drawing or the rules text
 * @param id the name by which {@linkplain Mark#of marks} refer to it; empty if none does
 */
public record Annotation(Clue clue, Style style, boolean drawn, boolean inferred, String id) {
  public Annotation(Clue clue) {
    this(clue, Style.NONE, true, false, "");
  }

  public String type() {
    return clue.type();
  }

  /** Whether solvers see it: it draws itself, or marks may draw it. */
  public boolean isShown() {
    return drawn || !id.isEmpty();
  }

  public Annotation withClue(Clue other) {
    return new Annotation(other, style, drawn, inferred, id);
  }

  public Annotation withStyle(Style other) {
    return new Annotation(clue, other, drawn, inferred, id);
  }

  public Annotation withInferred(boolean value) {
    return new Annotation(clue, style, drawn, value, id);
  }

  public Annotation undrawn() {
    return new Annotation(clue, Style.NONE, false, inferred, id);
  }
}
