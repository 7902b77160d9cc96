package io.github.pangrid.format.penpa.picture;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Drawing that the app's own elements cannot show, and that goes into its background image.
 *
 * @param onTop whether the app paints it over all its elements, or else under them all
 */
public record Picture(SortedMap<Sheet, List<Figure>> sheets, boolean onTop) {
  /** The app paints its points half a pixel right of and below where its images put them. */
  private static final double HALF_PIXEL = 0.5;

  /** The app draws so many pixels for each one of its canvas. */
  private static final double SHARPNESS = 2.5;

  private static final int LONGEST_SIDE = 4096;

  /** A shift or a change of size up to this is the rounding of pixels. */
  private static final double ROUNDING = 0.03;

  public Picture(boolean onTop) {
    this(new TreeMap<>(), onTop);
  }

  /** Whether an image can be a part of a picture. Browsers fetch nothing on an SVG's behalf. */
  public static boolean canHold(Image image) {
    return image.url().startsWith("data:image/")
        && image.width() > 0
        && image.height() > 0
        && image.clearAbove() == Image.KEEP_ALL;
  }

  /** Puts a figure on top of a sheet. */
  public void add(Sheet sheet, Figure figure) {
    sheets
        .computeIfAbsent(sheet, unused -> new ArrayList<>())
        .addAll(figure instanceof Symbol symbol ? Symbols.expand(symbol) : List.of(figure));
  }

  public boolean isEmpty() {
    return sheets.isEmpty();
  }

  /** The room that its figures take. */
  public List<Box> boxes() {
    return sheets.values().stream().flatMap(List::stream).map(Box::of).toList();
  }

  /** As an image that fills the canvas. */
  public Mark asImage(Box canvas, Header header) {
    double longest = Math.max(canvas.width(), canvas.height());
    double perCell = Math.min(SHARPNESS * header.cellSize(), LONGEST_SIDE / longest);
    double shift = header.inCells(HALF_PIXEL);
    Image image =
        new Image(
            SvgWriter.url(sheets, canvas, perCell),
            new Point(canvas.left() + shift, canvas.top() + shift),
            canvas.width(),
            canvas.height(),
            1,
            Image.KEEP_ALL);
    return new Mark(image, onTop ? Layer.TOP : Layer.BACKGROUND);
  }

  /** Empty unless the image is such a picture, shown whole and at its own size. */
  public static Optional<Picture> of(Mark background, Header header) {
    Image image = (Image) background.figure();
    if (image.opacity() < 1 || image.clearAbove() < Image.KEEP_ALL) {
      return Optional.empty();
    }
    double shift = header.inCells(HALF_PIXEL);
    Point corner = image.corner().plus(-shift, -shift);
    Box place = Box.around(List.of(corner, corner.plus(image.width(), image.height())));
    return SvgReader.read(image.url(), place, ROUNDING)
        .map(sheets -> new Picture(sheets, background.layer() == Layer.TOP));
  }

  /**
   * Its marks together with those of the app's elements, in the order of painting.
   *
   * @param clues as the app's tools made them
   */
  public List<Mark> stackedWith(List<Mark> elements, Puzzle clues) {
    // Even the app's shading lies over a picture that is below.
    boolean covered =
        Stream.concat(elements.stream(), new Depiction(clues).stack(clue -> true).stream())
            .anyMatch(mark -> mark.layer().compareTo(Layer.CAGES) < 0);
    List<Mark> stack = new ArrayList<>();
    sheets.forEach(
        (sheet, figures) -> {
          Layer below =
              covered && sheet.layer.compareTo(Layer.CAGES) < 0 ? Layer.BACKGROUND : sheet.layer;
          figures.forEach(figure -> stack.add(new Mark(figure, onTop ? Layer.OVERLAY : below)));
        });
    stack.addAll(onTop ? 0 : stack.size(), elements);
    stack.sort(Comparator.comparing(Mark::layer));
    return stack;
  }

  /** Gives the lines of the board and of its cages back to the layer that they were taken from. */
  public void restoreLines(ObjectLayer layer, Editor editor) {
    // They lay under all other edges.
    List<Item> edges = layer.take(Element.EDGE, edge -> true);
    sheets.forEach(
        (sheet, figures) -> {
          if (sheet.holdsBoardLines()) {
            figures.removeIf(line -> BoardLine.restore(sheet, line, layer, editor));
          }
        });
    edges.forEach(
        edge ->
            layer.add(
                layer.get(Element.EDGE, edge.key()) == null ? Element.EDGE : Element.LINE, edge));
  }
}
