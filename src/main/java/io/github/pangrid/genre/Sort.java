package io.github.pangrid.genre;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One sort of clue that genres have: what it says, where it stands, and its customary look. */
public final class Sort {
  private static final Map<String, Sort> ALL = load();

  /** The kinds of place. */
  enum Where implements Named {
    CELL,
    EDGE,
    VERTEX,
    OUTSIDE
  }

  private final Sign sign;
  private final Set<Where> wheres;
  private final List<Part> parts;
  private final List<Part> tolerated;

  /** Whether a hidden value is shown by the rest of the look alone, with no question mark. */
  private final boolean bare;

  private Sort(Sign sign, Set<Where> wheres, List<Part> parts, boolean bare) {
    this.sign = sign;
    this.wheres = wheres;
    this.parts = parts.stream().filter(part -> part.need() != Part.Need.TOLERATED).toList();
    tolerated = parts.stream().filter(part -> part.need() == Part.Need.TOLERATED).toList();
    this.bare = bare;
  }

  private static Map<String, Sort> load() {
    Map<String, Sort> sorts = new LinkedHashMap<>();
    for (String line : Resources.lines(Sort.class, "clues.txt")) {
      String[] columns = line.split(" +", 4);
      String[] type = columns[2].split("\\.", 2);
      Sign sign =
          new Sign(
              Named.find(PencilClue.Kind.values(), type[0]).orElseThrow(),
              type.length > 1 ? type[1] : "",
              null,
              List.of());
      Set<Where> wheres =
          Stream.of(columns[1].split(",", -1))
              .map(id -> Named.find(Where.values(), id).orElseThrow())
              .collect(Collectors.toSet());
      List<Part> parts =
          Stream.of(columns[3].replace("; bare", "").split(";", -1)).map(Part::parse).toList();
      sorts.put(columns[0], new Sort(sign, wheres, parts, line.endsWith("; bare")));
    }
    return sorts;
  }

  /** By its id in {@code clues.txt}. */
  public static Sort named(String id) {
    return requireNonNull(ALL.get(id), id);
  }

  /** The first of these that shows all of a sign, else of any genre's, else the sign in words. */
  static Sort showing(Sign sign, List<Sort> preferred) {
    for (Collection<Sort> sorts : List.of(preferred, ALL.values())) {
      for (Sort sort : sorts) {
        if (sort.shows(sign)) {
          return sort;
        }
      }
    }
    return new Sort(sign, Set.of(), List.of(), false);
  }

  /** Its kind and name. */
  public Sign sign() {
    return sign;
  }

  /** Those that are drawn. */
  List<Part> parts() {
    return parts;
  }

  /** What other people's drawings of the clue may have besides. */
  public List<Mark> tolerated(PencilClue clue) {
    return tolerated.stream()
        .flatMap(
            part ->
                clue.places().stream()
                    .flatMap(place -> part.draw(Sign.of(clue), List.of(place)).stream()))
        .toList();
  }

  /** Whether its look leaves nothing of this sign out. */
  public boolean shows(Sign other) {
    Heading way = other.direction();
    if (!sign.isSortOf(other) || (way != null && !hasPart(part -> part.canPoint(way)))) {
      return false;
    }
    for (int i = 0; i < other.values().size(); i++) {
      int index = i;
      if (!hasPart(part -> part.shows(other, index))) {
        return false;
      }
    }
    return hasPart(part -> part.verb() != Part.Verb.TAPA || !other.values().isEmpty());
  }

  boolean hasPart(Predicate<Part> wanted) {
    for (Part part : parts) {
      if (wanted.test(part)) {
        return true;
      }
    }
    return false;
  }

  boolean standsAt(Place place, Grid grid) {
    boolean inside =
        place.down() >= 0
            && place.across() >= 0
            && place.down() <= 2 * grid.rows()
            && place.across() <= 2 * grid.cols();
    if (sign.kind() == PencilClue.Kind.BORDER) {
      return place.isEdge() && place.cells().stream().allMatch(grid::contains);
    }
    if (place.isCell()) {
      return wheres.contains(inside ? Where.CELL : Where.OUTSIDE);
    }
    return inside && wheres.contains(place.isEdge() ? Where.EDGE : Where.VERTEX);
  }

  public List<Mark> draw(PencilClue clue) {
    Sign said = Sign.of(clue);
    if (parts.isEmpty()) {
      String words = said.detail().isBlank() ? clue.type() : said.detail();
      return clue.places().stream()
          .map(
              place ->
                  new Mark(
                      Figure.Text.of(words, place.center(), 0.25, Color.BLACK).squeezed(0.9),
                      Layer.OVERLAY))
          .toList();
    }
    List<Mark> marks = new ArrayList<>();
    parts.forEach(part -> marks.addAll(part.draw(shown(said), clue.places())));
    return marks;
  }

  /** The sign as its parts draw it. */
  Sign shown(Sign said) {
    return bare && said.value(0).equals(PencilClue.HIDDEN) ? said.with("") : said;
  }
}
