package io.github.pangrid.format.penpa.board;

import io.github.pangrid.format.Target;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Tiling;
import io.github.pangrid.report.PangridException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What fixes a link's lattice. Rotation and reflection apply only when it is drawn.
 *
 * @param nx columns, those for outside clues included, or the size of a board that is not square
 * @param cellSize in pixels, which is also what line widths are given in
 */
public record Header(
    String type, int nx, int ny, int cellSize, int rotation, boolean flipX, boolean flipY) {
  public static final Target TARGET = new Target("penpa", "Penpa+");
  public static final int USUAL_CELL_SIZE = 38;

  public Header {
    cellSize = Math.max(12, Math.min(90, cellSize));
    rotation = Math.floorMod(rotation, 360);
  }

  public static Header of(Tiling tiling, int cellSize) {
    int size = tiling.size();
    return new Header(
        typeOf(tiling.kind()),
        size,
        size,
        cellSize,
        tiling.rotation(),
        tiling.flipX(),
        tiling.flipY());
  }

  private static String typeOf(Tiling.Kind kind) {
    return switch (kind) {
      case TRIANGLE -> "tri";
      case CUBE -> "iso";
      default -> kind.id().replace('-', '_');
    };
  }

  public boolean isSquare() {
    return is("square", "sudoku", "kakuro");
  }

  public boolean is(String... types) {
    return Arrays.asList(types).contains(type);
  }

  public boolean hasCages() {
    return !is("cairo_pentagonal");
  }

  /** Whether the app draws thermometers, arrows and bands on this board. */
  public boolean hasPaths() {
    return isSquare() || is("hex", "tri", "pyramid");
  }

  /** Whether directions come in steps of 60° on this board. */
  public boolean hasSixWays() {
    return is("hex", "tri", "pyramid", "iso");
  }

  public boolean isMirrored() {
    return flipX != flipY;
  }

  /** Null for the square family. */
  public Tiling.@Nullable Kind kind() {
    if (isSquare()) {
      return null;
    }
    return Arrays.stream(Tiling.Kind.values())
        .filter(kind -> typeOf(kind).equals(type))
        .findFirst()
        .orElseThrow(
            () ->
                new PangridException(
                    type.startsWith("penrose")
                        ? "Penrose boards, an alpha feature of Penpa+, are not supported"
                        : "Penpa+ has no board type \"" + type + "\""));
  }

  /** Where a stored direction points on the screen. */
  public double onScreen(double degrees) {
    double turned = flipX ? 180 - degrees - rotation : degrees + rotation;
    return flipY ? -turned : turned;
  }

  public double inCells(double pixels) {
    return Decimals.round(pixels / cellSize, 4);
  }
}
