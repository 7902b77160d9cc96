package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.hidden.ModifierEntry;
import io.github.pangrid.clue.hidden.PartitionEntry;
import io.github.pangrid.clue.pencil.GenreEntry;
import io.github.pangrid.clue.pencil.PencilEntry;
import io.github.pangrid.clue.variant.VariantEntries;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One entry for each kind of clue. An entry is made when it is first needed. */
public final class Catalogue {
  private static final Map<String, Supplier<Entry<?>>> KINDS = new LinkedHashMap<>();
  private static final Map<String, Entry<?>> MADE = new ConcurrentHashMap<>();

  static {
    KINDS.put("latin", LatinEntry::new);
    family(Global.values(), GlobalEntry::new);
    KINDS.put("diagonal", DiagonalEntry::new);
    KINDS.put("cage", CageEntry::new);
    family(Area.Kind.values(), AreaEntry::new);
    KINDS.put("shading", ShadingEntry::new);
    KINDS.put("tile", TileEntry::new);
    KINDS.put("cycle", CycleEntry::new);
    family(Line.Kind.values(), LineEntry::of);
    KINDS.put("arrow", ArrowEntry::new);
    family(Pair.Kind.values(), PairEntry::new);
    KINDS.put("quadruple", QuadrupleEntry::new);
    family(Marker.Kind.values(), MarkerEntry::new);
    KINDS.put("candidates", CandidatesEntry::new);
    family(Outside.Kind.values(), OutsideEntry::new);
    KINDS.put("clone", CloneEntry::new);
    KINDS.putAll(VariantEntries.byType());
    KINDS.put("letter-values", LetterValuesEntry::new);
    KINDS.put("modifier-cells", ModifierEntry::new);
    family(Partition.Kind.values(), PartitionEntry::new);
    KINDS.put("custom", CustomEntry::new);
    KINDS.put("genre", GenreEntry::new);
    family(PencilClue.Kind.values(), PencilEntry::new);
  }

  private Catalogue() {}

  private static <K extends Named> void family(K[] kinds, Function<K, Entry<?>> entry) {
    for (K kind : kinds) {
      KINDS.put(kind.id(), () -> entry.apply(kind));
    }
  }

  public static List<String> types() {
    return List.copyOf(KINDS.keySet());
  }

  /** Empty for a type that this release does not know. */
  public static Optional<Entry<?>> find(String type) {
    Entry<?> made = MADE.get(type);
    return made != null
        ? Optional.of(made)
        : Optional.ofNullable(KINDS.get(type))
            .map(maker -> MADE.computeIfAbsent(type, unused -> maker.get()));
  }

  public static Entry<Unknown> unknown(String type) {
    return new UnknownEntry(type);
  }

  @SuppressWarnings("unchecked") // Each type belongs to one family.
  public static <C extends Clue> Entry<C> of(C clue) {
    return (Entry<C>)
        (clue instanceof Unknown ? unknown(clue.type()) : find(clue.type()).orElseThrow());
  }

  public static GlobalEntry of(Global rule) {
    return (GlobalEntry) find(rule.type()).orElseThrow();
  }

  public static LineEntry of(Line.Kind kind) {
    return (LineEntry) find(kind.id()).orElseThrow();
  }

  /** What a clue asks in its puzzle, where modifier cells may change what a digit counts as. */
  public static List<Demand> demands(Clue clue, Surroundings around) {
    Entry<Clue> entry = of(clue);
    return ModifierEntry.onValues(clue, entry.traits(), entry.rule(clue, around), around);
  }

  public static Traits traits(String type) {
    Optional<Entry<?>> known = find(type);
    return (known.isPresent() ? known.get() : unknown(type)).traits();
  }

  public static String nameOf(Clue clue) {
    return of(clue).name(clue);
  }

  /** The pairs of cells that its lines lead from one to the other. */
  public static Stream<Set<Cell>> steps(Clue clue) {
    return of(clue).courses(clue).stream()
        .flatMap(
            line ->
                IntStream.range(1, line.size())
                    .mapToObj(i -> Set.copyOf(line.subList(i - 1, i + 1))))
        .filter(step -> step.size() == 2)
        .distinct();
  }

  /** In one line, with the clue's name for people. */
  public static String describe(Finding finding) {
    return traits(finding.type()).name() + Finding.at(finding.cells()) + ": " + finding.message();
  }

  /** Those of a family's kinds that this finder looks for. */
  public static <K extends Named> List<K> foundBy(Finder finder, K[] kinds) {
    return Stream.of(kinds).filter(kind -> traits(kind.id()).finder() == finder).toList();
  }

  /** The annotation's own style, over the puzzle's for its type, over the usual one. */
  public static Look look(Puzzle puzzle, Annotation annotation) {
    Style shared = puzzle.styles().getOrDefault(annotation.type(), Style.NONE);
    return new Look(annotation.style().over(shared).over(traits(annotation.type()).look()));
  }
}
