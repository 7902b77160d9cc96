package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
import io.github.pangrid.format.penpa.picture.BoardLine;
import io.github.pangrid.format.penpa.picture.Sheet;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** One try at a layer: what the app's elements make of the marks that are not in the picture. */
final class Draft {
  /** Sizes that differ by more than this may tell two clues apart. */
  private static final double TELLING = 0.04;

  final ObjectLayer layer = new ObjectLayer();

  private final Editor editor;
  private final Set<Mark> pictured;
  private final List<Mark> stack = new ArrayList<>();
  private final Set<BoardLine> boardLines = new LinkedHashSet<>();
  private final Map<Mark, Fitting> fittings = new LinkedHashMap<>();
  private final Map<Mark, List<Height>> heights = new HashMap<>();

  /** The marks of the clues that are written with the app's tool for them. */
  private final Set<Mark> byTools = new HashSet<>();

  private final Map<Mark, Mark> standIns = new HashMap<>();
  private final Set<Mark> exact = new HashSet<>();

  private final List<Stacking.Part> surplus = new ArrayList<>();

  private List<Height> added = new ArrayList<>();
  private int count;

  Draft(Editor editor, Set<Mark> pictured) {
    this.editor = editor;
    this.pictured = pictured;
    layer.watch((element, item) -> added.add(Height.of(element, item, count++, editor.lines())));
  }

  /** All marks, in the setter's order. */
  List<Mark> stack() {
    return stack;
  }

  /** Whether any of a clue's marks is for the picture, in which case all of them now are. */
  boolean isPictured(List<Mark> marks) {
    boolean any = !pictured.isEmpty() && marks.stream().anyMatch(pictured::contains);
    if (any) {
      pictured.addAll(marks);
    }
    return any;
  }

  /** Writes a clue with one of the app's tools; false if its marks are for the picture. */
  boolean writeWithTool(List<Mark> marks, Runnable tool) {
    if (isPictured(marks)) {
      return false;
    }
    added = new ArrayList<>();
    tool.run();
    marks.forEach(mark -> heights.put(mark, added));
    byTools.addAll(marks);
    added = new ArrayList<>();
    return true;
  }

  /** Notes what a tool paints beyond a clue's mark, and so must hide nothing. */
  void paintsMore(Mark mark, Figure more, Height.Step step) {
    Coat.of(more)
        .forEach(
            coat -> surplus.add(new Stacking.Part(mark, Sheet.BACKGROUND, coat, new Height(step))));
  }

  /** Unless one of a clue's marks is for the picture, others that suit the app are written. */
  void standIn(List<Mark> marks, List<Mark> others) {
    if (!isPictured(marks) && marks.size() == others.size()) {
      IntStream.range(0, marks.size()).forEach(i -> standIns.put(marks.get(i), others.get(i)));
    }
  }

  /** Holds these marks of a clue to their places and sizes, like a setter's own. */
  void keepExact(List<Mark> marks) {
    exact.addAll(marks);
  }

  /** Puts a mark on top of the stack, and fits it unless it is in the picture or written. */
  void write(Mark mark, Fitting.DrawnBy drawnBy, BiConsumer<Mark, Fitting> writer) {
    stack.add(mark);
    if (!pictured.contains(mark) && !byTools.contains(mark)) {
      added = new ArrayList<>();
      Fitting fitting =
          new Fitting(editor.points(), exact.contains(mark) ? Fitting.DrawnBy.SETTER : drawnBy);
      writer.accept(
          standIns.getOrDefault(mark, mark), fittings.computeIfAbsent(mark, unused -> fitting));
      heights.put(mark, added);
      added = new ArrayList<>();
    }
  }

  /** Notes a line of the board or of a cage that the layer now holds. */
  void hold(BoardLine line) {
    boardLines.add(line);
  }

  List<Flaw> flaws() {
    return fittings.values().stream().flatMap(fitting -> fitting.flaws().stream()).toList();
  }

  /** The marks that the app's elements show less than exactly. */
  List<Mark> misfits() {
    return fittings.entrySet().stream()
        .filter(each -> !each.getValue().isExact())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Faults each arrow that the app lengthens where no bulb hides that. */
  void checkStubs() {
    for (Fitting fitting : fittings.values()) {
      for (Fitting.Stub stub : fitting.stubs()) {
        if (heights.keySet().stream().noneMatch(mark -> hides(mark, stub.middle()))) {
          fitting.nearly(
              "shape", stub.arrow(), "Penpa+ starts an arrow in the middle of its cell.");
        }
      }
    }
  }

  private boolean hides(Mark bulb, Point middle) {
    if (bulb.figure() instanceof Symbol symbol) {
      return symbol.name().startsWith(SymbolKinds.PILL) && symbol.at().distance(middle) < 2.5;
    }
    // An arrow starts on the rim of a pill, whichever of them is on top.
    return bulb.figure() instanceof Shape shape
        && shape.paint().fill().isOpaque()
        && Box.of(shape).contains(middle)
        && (bulb.layer().compareTo(Layer.LINES) >= 0 || !shape.isCircle());
  }

  /** Whether two sizes that the setter told apart have become one, by more than a hair. */
  boolean confusesSizes() {
    Map<List<Object>, DoubleSummaryStatistics> wanted = new HashMap<>();
    for (Fitting fitting : fittings.values()) {
      for (Fitting.Sizing each : fitting.sizings()) {
        wanted
            .computeIfAbsent(
                List.of(each.kind(), each.written()), unused -> new DoubleSummaryStatistics())
            .accept(each.wanted());
      }
    }
    return wanted.values().stream().anyMatch(range -> range.getMax() - range.getMin() > TELLING);
  }

  /** The coats of all marks and of the board's lines, in the setter's order. */
  List<Stacking.Part> parts() {
    List<BoardLine> lines = new ArrayList<>(BoardLine.ofGrid(editor.board()));
    boardLines.stream().filter(line -> line.isIn(layer)).forEach(lines::add);
    List<Stacking.Part> parts = new ArrayList<>(surplus);
    for (BoardLine line : lines) {
      Height height = new Height(stepOf(line));
      Coat.of(line.figure(editor))
          .forEach(coat -> parts.add(new Stacking.Part(line, line.sheet(), coat, height)));
    }
    for (Mark mark : stack) {
      for (Coat coat : Coat.of(mark.figure())) {
        Sheet sheet = Sheet.of(mark.layer());
        if (heights.containsKey(mark)) {
          heightsOf(mark, coat)
              .forEach(height -> parts.add(new Stacking.Part(mark, sheet, coat, height)));
        } else {
          parts.add(new Stacking.Part(mark, sheet, coat, null));
        }
      }
    }
    parts.sort(Comparator.comparing(Stacking.Part::sheet));
    return parts;
  }

  private static Height.Step stepOf(BoardLine line) {
    return switch (line.sheet()) {
      case CAGE_LINES -> Height.Step.CAGE;
      case EDGE_LINES -> Height.Step.REGION;
      default -> Height.Step.GRID;
    };
  }

  /**
   * Of a mark that became several items, the fill is the lowest and the outline the highest. A line
   * may lie partly among the app's lines, and partly among its edges.
   */
  private List<Height> heightsOf(Mark mark, Coat coat) {
    List<Height> items = requireNonNull(heights.get(mark));
    if (items.isEmpty()) {
      // A disc is written with the text on it, or last.
      return List.of(new Height(Height.Step.DISC));
    }
    Height lowest = Collections.min(items);
    Height highest = Collections.max(items);
    if (coat.kind == Coat.Kind.AREA) {
      return List.of(lowest);
    }
    return lowest.step() == Height.Step.LINE && highest.step() == Height.Step.EDGE
        ? List.of(lowest, highest)
        : List.of(highest);
  }
}
