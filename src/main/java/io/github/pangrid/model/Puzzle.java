package io.github.pangrid.model;

import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Outside;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle. Its annotations say what is meant, and its marks hold the drawing that has no known
 * meaning.
 *
 * @param styles the setter's look for each type of annotation, for {@code givens} and for {@code
 *     solution}
 * @param progress what a solver had entered
 * @param unread a sentence for each piece of the original that this puzzle lacks
 * @param extras by format, the text of a JSON object of settings that only it has
 */
public record Puzzle(
    Metadata metadata,
    Grid grid,
    Map<Cell, String> givens,
    PencilMarks pencilMarks,
    List<Annotation> annotations,
    Map<String, Style> styles,
    List<Mark> marks,
    @Nullable Fog fog,
    Solution solution,
    Solution progress,
    List<String> unread,
    Map<String, String> extras,
    List<Source> sources) {

  public Puzzle {
    givens = Sorted.map(givens);
    annotations = List.copyOf(annotations);
    Map<String, Style> looks = new TreeMap<>(styles);
    looks.values().removeIf(Style::isEmpty);
    styles = Collections.unmodifiableMap(looks);
    marks = Sorted.by(Comparator.comparing(Mark::layer), marks);
    unread = List.copyOf(unread);
    extras = Sorted.map(extras);
    sources = List.copyOf(sources);
    requireOnBoard(grid, "a given", givens.keySet());
    requireOnBoard(grid, "a pencil mark", pencilMarks.cells());
    requireOnBoard(grid, "the solution", solution.digits().keySet());
    for (List<Cell> region : grid.regions()) {
      requireOnBoard(grid, "a region", region);
    }
    for (Annotation annotation : annotations) {
      if (annotation.clue() instanceof Latin block) {
        requireOnBoard(grid, annotation.type(), List.of(block.from(), block.to()));
      } else if (annotation.clue() instanceof Partition parts) {
        Stream.of(parts.together(), parts.apart(), List.of(parts.shaded(), parts.unshaded()))
            .flatMap(List::stream)
            .forEach(cells -> requireOnBoard(grid, parts.type(), cells));
      } else if (annotation.clue() instanceof PencilClue clue) {
        for (Place place : clue.places()) {
          if (place.cells().stream().noneMatch(grid::reaches)) {
            throw new IllegalArgumentException(
                clue.type() + ": " + place + " is not on this " + grid.describe() + " board");
          }
        }
      } else if (!(annotation.clue() instanceof Outside && grid.isSquare())) {
        requireOnBoard(grid, annotation.type(), annotation.clue().cells());
      }
    }
  }

  private static void requireOnBoard(Grid grid, String what, Collection<Cell> cells) {
    for (Cell cell : cells) {
      if (!grid.reaches(cell)) {
        throw new IllegalArgumentException(
            what + ": " + cell + " is not on this " + grid.describe() + " board");
      }
    }
  }

  /** The clues of one kind, in the order of their annotations. */
  public <C extends Clue> List<C> clues(Class<C> kind) {
    List<C> found = new ArrayList<>();
    for (Annotation annotation : annotations) {
      if (kind.isInstance(annotation.clue())) {
        found.add(kind.cast(annotation.clue()));
      }
    }
    return found;
  }

  public boolean has(Clue.Global rule) {
    for (Annotation annotation : annotations) {
      if (annotation.clue() == rule) {
        return true;
      }
    }
    return false;
  }

  /** Whether the two are equal apart from their sources and from what was inferred. */
  public boolean isSameAs(Puzzle other) {
    return essence().equals(other.essence());
  }

  private Puzzle essence() {
    List<Annotation> plain = annotations.stream().map(each -> each.withInferred(false)).toList();
    return toBuilder().annotations(plain).sources(List.of()).build();
  }

  public static Builder builder(Grid grid) {
    return new Builder(grid);
  }

  public Builder toBuilder() {
    return builder(grid)
        .metadata(metadata)
        .givens(givens)
        .pencilMarks(pencilMarks)
        .annotations(annotations)
        .styles(styles)
        .marks(marks)
        .fog(fog)
        .solution(solution)
        .progress(progress)
        .unread(unread)
        .extras(extras)
        .sources(sources);
  }

  /** Starts as an empty board. Each method replaces one part. */
  public static final class Builder {
    private Metadata metadata = Metadata.NONE;
    private Grid grid;
    private Map<Cell, String> givens = Map.of();
    private PencilMarks pencilMarks = PencilMarks.NONE;
    private List<Annotation> annotations = List.of();
    private Map<String, Style> styles = Map.of();
    private List<Mark> marks = List.of();
    private @Nullable Fog fog;
    private Solution solution = Solution.NONE;
    private Solution progress = Solution.NONE;
    private List<String> unread = List.of();
    private Map<String, String> extras = Map.of();
    private List<Source> sources = List.of();

    private Builder(Grid grid) {
      this.grid = grid;
    }

    public Builder metadata(Metadata value) {
      metadata = value;
      return this;
    }

    public Builder grid(Grid value) {
      grid = value;
      return this;
    }

    public Builder givens(Map<Cell, String> value) {
      givens = value;
      return this;
    }

    public Builder pencilMarks(PencilMarks value) {
      pencilMarks = value;
      return this;
    }

    public Builder annotations(List<Annotation> value) {
      annotations = value;
      return this;
    }

    public Builder styles(Map<String, Style> value) {
      styles = value;
      return this;
    }

    public Builder marks(List<Mark> value) {
      marks = value;
      return this;
    }

    public Builder fog(@Nullable Fog value) {
      fog = value;
      return this;
    }

    public Builder solution(Solution value) {
      solution = value;
      return this;
    }

    public Builder progress(Solution value) {
      progress = value;
      return this;
    }

    public Builder unread(List<String> value) {
      unread = value;
      return this;
    }

    public Builder extras(Map<String, String> value) {
      extras = value;
      return this;
    }

    public Builder sources(List<Source> value) {
      sources = value;
      return this;
    }

    public Puzzle build() {
      return new Puzzle(
          metadata,
          grid,
          givens,
          pencilMarks,
          annotations,
          styles,
          marks,
          fog,
          solution,
          progress,
          unread,
          extras,
          sources);
    }
  }
}
