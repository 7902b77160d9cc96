package io.github.pangrid.recognise;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Copies;
import io.github.pangrid.sight.Likeness;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.Sighting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns sightings into annotations without changing the picture. An annotation takes the place of
 * its marks if it draws them again, and in the same order where they overlap others. Otherwise the
 * marks stay, tied to it.
 *
 * <p>One clue's fate affects another's. An absorbed clue is painted with the annotations, so a mark
 * that stays may end up on the wrong side of it, and then that clue's marks must stay too. So every
 * clue that can be redrawn starts as absorbed, and clues are given back until no overlap is out of
 * order. None is absorbed again, which is why the loop ends.
 */
final class Absorption {
  /** A clue with more parts than this is not compared with its pieces each by each. */
  private static final int MOST_PARTS = 24;

  private final Puzzle puzzle;
  private final Copies copies;
  private final List<Sighting> sightings;
  private final List<Style> styles = new ArrayList<>();
  private final BitSet absorbed = new BitSet();
  private final Queue<Integer> newlyKept = new ArrayDeque<>();

  /** By mark or its first copy, the sightings that it is a piece of. */
  private final Map<Integer, List<Integer>> users = new HashMap<>();

  /** What the puzzle's own annotations cover, on the layers that were asked about. */
  private final Map<Layer, Footprint> stated = new EnumMap<>(Layer.class);

  /** The sightings are in the order that their annotations are to have. */
  Absorption(Puzzle puzzle, Copies copies, List<Sighting> sightings) {
    this.puzzle = puzzle;
    this.copies = copies;
    this.sightings = sightings;
    for (int i = 0; i < sightings.size(); i++) {
      for (Piece piece : sightings.get(i).pieces()) {
        users.computeIfAbsent(piece.index(), unused -> new ArrayList<>(1)).add(i);
      }
      Clue clue = sightings.get(i).clue();
      styles.add(Catalogue.of(clue).measure(clue, sightings.get(i).marks(puzzle)));
    }
  }

  /** Without this, every mark stays. */
  void absorbWhatIsRedrawn() {
    Depiction depiction =
        new Depiction(
            Puzzle.builder(puzzle.grid())
                .annotations(sightings.stream().map(each -> new Annotation(each.clue())).toList())
                .build());
    for (int i = 0; i < sightings.size(); i++) {
      Clue clue = sightings.get(i).clue();
      if (!(clue instanceof Cage)) {
        Look look = new Look(styles.get(i).over(Catalogue.traits(clue.type()).look()));
        List<Mark> depicted = depiction.of(clue, look);
        absorbed.set(
            i, redraws(depicted, sightings.get(i).pieces()) && !passesStated(clue, depicted));
      }
    }
    if (absorbed.isEmpty()) {
      return;
    }
    List<int[]> overlaps = overlaps();
    // A mark that several clues share goes with all of them, or stays.
    users.keySet().stream()
        .filter(mark -> !usersOf(mark).stream().allMatch(absorbed::get))
        .forEach(this::keep);
    overlaps.forEach(pair -> keepOrder(pair[0], pair[1]));
    followUp(overlaps);
  }

  /** For each clue that was given back, looks once more at what shares or overlaps its marks. */
  private void followUp(List<int[]> overlaps) {
    Map<Integer, List<int[]>> byMark = new HashMap<>();
    for (int[] pair : overlaps) {
      for (int mark : pair) {
        byMark.computeIfAbsent(copies.first(mark), unused -> new ArrayList<>(2)).add(pair);
      }
    }
    BitSet followed = new BitSet();
    while (!newlyKept.isEmpty()) {
      for (Piece piece : sightings.get(newlyKept.remove()).pieces()) {
        if (!followed.get(piece.index())) {
          followed.set(piece.index());
          keep(piece.index());
          byMark
              .getOrDefault(piece.index(), List.of())
              .forEach(pair -> keepOrder(pair[0], pair[1]));
        }
      }
    }
  }

  private boolean redraws(List<Mark> depicted, List<Piece> pieces) {
    BitSet matched = new BitSet();
    for (int place = 0; place < pieces.size(); place++) {
      Piece piece = pieces.get(place);
      Mark mark = puzzle.marks().get(piece.index());
      IntPredicate alike =
          i ->
              depicted.get(i).layer() == mark.layer()
                  && Likeness.holds(depicted.get(i).figure(), piece.figure());
      // A long list of pieces, such as shading's, is in the order of its depiction.
      int[] twins =
          depicted.size() > MOST_PARTS
              ? IntStream.of(place % depicted.size()).filter(alike).toArray()
              : IntStream.range(0, depicted.size()).filter(alike).toArray();
      boolean doubled =
          twins.length > 0
              && (matched.get(twins[0])
                  || copies.count(piece.index()) > 1
                  || usersOf(piece.index()).size() > 1);
      if (twins.length == 0
          || mark.fog() != Mark.InFog.COVERED
          || (depicted.size() > MOST_PARTS && copies.count(piece.index()) > 1)
          || (doubled && isSeeThrough(piece.paint()))) {
        return false;
      }
      IntStream.of(twins).forEach(matched::set);
    }
    return matched.cardinality() == depicted.size();
  }

  /** Whether as an annotation it would lie on the other side of a clue that the link states. */
  private boolean passesStated(Clue clue, List<Mark> depicted) {
    for (Mark mark : depicted) {
      boolean wasUnder = mark.layer().paintsAnnotationsLast();
      if (wasUnder != AnnotationOrder.comesFirst(clue)
          && statedOn(mark.layer()).touches(mark.figure())) {
        return true;
      }
    }
    return false;
  }

  private Footprint statedOn(Layer layer) {
    Footprint ground = stated.get(layer);
    if (ground == null) {
      ground = new Footprint();
      stated.put(layer, ground);
      Depiction depiction = new Depiction(puzzle);
      for (Annotation annotation : puzzle.annotations()) {
        Look look = Catalogue.look(puzzle, annotation);
        if (look.get(Style.LAYER) == layer || look.get(Style.SHAPE_LAYER) == layer) {
          for (Mark mark : depiction.of(annotation)) {
            if (mark.layer() == layer) {
              ground.add(mark.figure());
            }
          }
        }
      }
    }
    return ground;
  }

  private static boolean isSeeThrough(Paint paint) {
    return (paint.hasFill() && !paint.fill().isOpaque())
        || (paint.hasStroke() && !paint.stroke().isOpaque());
  }

  /** Each pair of marks on one layer, the lower first, whose order shows. */
  private List<int[]> overlaps() {
    Set<Layer> layers = EnumSet.noneOf(Layer.class);
    users.keySet().forEach(mark -> layers.add(puzzle.marks().get(mark).layer()));
    List<int[]> pairs = new ArrayList<>();
    Layer layer = Layer.BACKGROUND;
    Piles piles = new Piles();
    for (int i = 0; i < puzzle.marks().size(); i++) {
      Mark mark = puzzle.marks().get(i);
      if (mark.layer() != layer) {
        piles = new Piles();
        layer = mark.layer();
      }
      for (Mark part :
          layers.contains(mark.layer()) && !(mark.figure() instanceof Image) && !isRepainted(i)
              ? Symbols.expand(List.of(mark))
              : List.<Mark>of()) {
        if (!stack(new Piece(i, part.figure()), piles, pairs)) {
          layers.remove(layer);
        }
      }
    }
    // Where the order of a layer's marks is not known, they all stay.
    users.keySet().stream()
        .filter(mark -> !layers.contains(puzzle.marks().get(mark).layer()))
        .forEach(this::keep);
    return pairs;
  }

  /** An opaque shape that is painted again later, as a bulb is for each of its arrows. */
  private boolean isRepainted(int mark) {
    return !copies.isLast(mark)
        && puzzle.marks().get(mark).figure() instanceof Shape shape
        && !isSeeThrough(shape.paint());
  }

  private boolean stack(Piece piece, Piles piles, List<int[]> pairs) {
    Set<Piece> below = new HashSet<>();
    boolean measurable = piles.add(piece, below);
    below.stream()
        .filter(lower -> !lower.equals(piece) && orderMatters(lower, piece))
        .forEach(lower -> pairs.add(new int[] {lower.index(), piece.index()}));
    return measurable;
  }

  /** SudokuPad stores an arrow in another way once a line lies under it, even one of its colour. */
  private static boolean orderMatters(Piece lower, Piece upper) {
    return !inSameColors(lower.paint(), upper.paint())
        || (lower.isArrow() && upper.figure() instanceof Path && !upper.isArrow());
  }

  private static boolean inSameColors(Paint one, Paint other) {
    return one.equals(other)
        || Stream.of(one.fill(), one.stroke(), other.fill(), other.stroke())
                .filter(color -> !color.isClear())
                .distinct()
                .count()
            == 1;
  }

  /** Gives back the clue whose absorbing would paint these two marks the other way round. */
  private void keepOrder(int lower, int upper) {
    boolean annotationsLast = puzzle.marks().get(lower).layer().paintsAnnotationsLast();
    int stays = annotationsLast ? -1 : Integer.MAX_VALUE;
    int lowerRank = rank(lower, stays);
    int upperRank = rank(upper, stays);
    // Within one clue, a line lies under a shape, and that under a text.
    boolean swapped =
        lowerRank == upperRank
            ? lowerRank != stays && height(lower) > height(upper)
            : lowerRank > upperRank;
    if (swapped) {
      keep(annotationsLast ? lower : upper);
    }
  }

  /** The last annotation to draw the mark, or {@code stays} if it is not absorbed. */
  private int rank(int mark, int stays) {
    List<Integer> sharing = usersOf(mark);
    return sharing.isEmpty() || !absorbed.get(sharing.get(0))
        ? stays
        : sharing.get(sharing.size() - 1);
  }

  private List<Integer> usersOf(int mark) {
    return users.getOrDefault(copies.first(mark), List.of());
  }

  private int height(int mark) {
    Figure figure = Symbols.plain(puzzle.marks().get(mark).figure());
    if (figure instanceof Path) {
      return 0;
    }
    return figure instanceof Shape ? 1 : 2;
  }

  private void keep(int mark) {
    for (int sighting : usersOf(mark)) {
      if (absorbed.get(sighting)) {
        absorbed.clear(sighting);
        newlyKept.add(sighting);
      }
    }
  }

  /** A cage's drawing does not show what it asks. */
  private static Clue asSeen(Clue clue) {
    return clue instanceof Cage cage ? new Cage(cage.cells(), null, cage.text(), false) : clue;
  }

  /**
   * The puzzle with the new annotations after its own. One that it had as a hidden rule is
   * replaced.
   */
  Puzzle result() {
    Map<Clue, Annotation> hidden = new HashMap<>();
    puzzle.annotations().stream()
        .filter(each -> !each.isShown())
        .forEach(each -> hidden.put(asSeen(each.clue()), each));
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    Set<Annotation> replaced = new HashSet<>();
    FreshIds fresh = new FreshIds(annotations);
    List<String> ids = new ArrayList<>();
    for (int i = 0; i < sightings.size(); i++) {
      Annotation known = hidden.remove(sightings.get(i).clue());
      if (known != null) {
        replaced.add(known);
      }
      Clue clue = known == null ? sightings.get(i).clue() : known.clue();
      String id = absorbed.get(i) ? "" : fresh.next(clue);
      ids.add(id);
      annotations.add(
          new Annotation(
              clue, absorbed.get(i) ? styles.get(i) : Style.NONE, absorbed.get(i), true, id));
    }
    annotations.removeIf(replaced::contains);
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < puzzle.marks().size(); i++) {
      List<Integer> sharing = usersOf(i);
      if (sharing.isEmpty()) {
        marks.add(puzzle.marks().get(i));
      } else if (!absorbed.get(sharing.get(0))) {
        marks.add(puzzle.marks().get(i).drawing(ids.get(sharing.get(0))));
      }
    }
    return puzzle.toBuilder().annotations(annotations).marks(marks).build();
  }
}
