package io.github.pangrid.genre;

import io.github.pangrid.genre.Glimpse.Aspect;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds a genre's clues in a drawing. In each place it draws every clue that could be meant, and
 * takes the one that accounts for most, so the looks need no second description.
 */
public final class Deciphering {
  private static final Pattern VALUE = Pattern.compile("\\?|\\d{1,9}|[A-Za-z]");

  private static final Comparator<Match> BEST_FIRST =
      Comparator.comparingInt((Match match) -> -match.seen.size()).thenComparingInt(Match::missing);

  private final Grid grid;
  private final List<Sort> sorts;
  private final boolean slotsMatter;
  private final boolean tonesMatter;
  private final Set<Glimpse> unexplained = new HashSet<>();
  private final Gathering clues = new Gathering();

  private record Guess(Sort sort, Sign sign) {}

  private record Match(Sign sign, List<Glimpse> seen, int missing) {}

  public Deciphering(GenreRow row, Genre genre, Grid grid, List<Mark> marks) {
    this.grid = grid;
    sorts = row.sortsOf(genre);
    slotsMatter =
        sorts.stream().anyMatch(sort -> sort.sign().kind() == PencilClue.Kind.NUMBER_LIST);
    tonesMatter =
        sorts.stream()
                .flatMap(sort -> sort.parts().stream())
                .filter(part -> part.verb() == Part.Verb.FILL)
                .map(Part::color)
                .distinct()
                .count()
            > 1;
    unexplained.addAll(glimpses(marks));
    glimpses(row.furniture(grid)).forEach(unexplained::remove);
    Map<Place, List<Glimpse>> byPlace =
        unexplained.stream()
            .collect(Collectors.groupingBy(Glimpse::place, TreeMap::new, Collectors.toList()));
    byPlace.forEach(this::read);
  }

  public Gathering clues() {
    return clues;
  }

  /** What the marks show, in values that are equal where a solver would see the same. */
  public Set<?> sights(List<Mark> marks) {
    return Set.copyOf(glimpses(marks));
  }

  private List<Glimpse> glimpses(List<Mark> marks) {
    List<Glimpse> glimpses = new ArrayList<>();
    for (Mark mark : marks) {
      for (Glimpse glimpse : Glimpse.of(mark.figure())) {
        Glimpse placed = slotsMatter ? glimpse : glimpse.inNoSlot();
        glimpses.add(tonesMatter ? placed : placed.inNoTone());
      }
    }
    return glimpses;
  }

  private void read(Place place, List<Glimpse> here) {
    List<Guess> open = new ArrayList<>();
    for (Sort sort : sorts) {
      if (!sort.sign().equals(Gathering.HOLE) && sort.standsAt(place, grid)) {
        guesses(sort, here).forEach(sign -> open.add(new Guess(sort, sign)));
      }
    }
    while (true) {
      List<Match> matches = new ArrayList<>();
      open.forEach(guess -> match(guess.sort, guess.sign, place).ifPresent(matches::add));
      if (matches.isEmpty()) {
        return;
      }
      Match best = Collections.min(matches, BEST_FIRST);
      clues.add(place, best.sign);
      best.seen.forEach(unexplained::remove);
      open.removeIf(guess -> guess.sign.kind() == best.sign.kind());
    }
  }

  /** Empty unless every part that the clue needs is there, and at least one. */
  private Optional<Match> match(Sort sort, Sign sign, Place place) {
    List<Glimpse> seen = new ArrayList<>();
    int missing = 0;
    for (Part part : sort.parts()) {
      boolean reachesOut = part.verb() == Part.Verb.OUTLINE || part.verb() == Part.Verb.BASE;
      for (Glimpse glimpse :
          reachesOut ? List.<Glimpse>of() : glimpses(part.draw(sort.shown(sign), List.of(place)))) {
        if (unexplained.contains(glimpse) && glimpse.aspect() != Aspect.OTHER) {
          seen.add(glimpse);
        } else if (part.need() == Part.Need.OPTIONAL) {
          missing++;
        } else {
          return Optional.empty();
        }
      }
    }
    return seen.isEmpty() ? Optional.empty() : Optional.of(new Match(sign, seen, missing));
  }

  private static List<Sign> guesses(Sort sort, List<Glimpse> here) {
    List<Glimpse> texts =
        here.stream()
            .filter(glimpse -> glimpse.aspect() == Aspect.TEXT)
            .sorted(Comparator.comparing(Glimpse::detail))
            .toList();
    Sign blank = sort.sign();
    Stream<Sign> valued =
        switch (blank.kind()) {
          case POINTER, CIRCLE, TOKEN, TERRAIN, BORDER -> Stream.of(blank);
          case TRACK ->
              Strokes.ALL
                  .strip()
                  .chars()
                  .mapToObj(character -> blank.with(Character.toString(character)));
          case CURVE -> Stream.empty();
          case NUMBER_LIST -> lists(sort, texts).map(blank::with);
          case NUMBER, LETTER, ROOM_NUMBER, ARROW_NUMBER ->
              Stream.concat(
                      texts.stream()
                          .flatMap(
                              text ->
                                  sort.parts().stream()
                                      .flatMap(part -> part.valueIn(text.detail()).stream())),
                      Stream.of(PencilClue.HIDDEN))
                  .filter(value -> suits(blank.kind(), value))
                  .map(blank::with);
        };
    // A pointer has a direction, and so has any look that would draw no symbol without one.
    boolean directed =
        blank.kind() == PencilClue.Kind.POINTER || sort.hasPart(Part::needsDirection);
    List<Sign> guesses = new ArrayList<>();
    for (Sign sign : valued.toList()) {
      if (!directed) {
        guesses.add(sign);
      }
      for (Heading way : Heading.values()) {
        guesses.add(sign.facing(way));
      }
    }
    guesses.removeIf(sign -> !sort.shows(sign));
    return guesses;
  }

  private static boolean suits(PencilClue.Kind kind, String value) {
    return value.equals(PencilClue.HIDDEN)
        || Sign.number(value).isPresent()
        || (kind == PencilClue.Kind.LETTER && VALUE.matcher(value).matches());
  }

  /**
   * Each text goes to the part that would put it where it is. A cluster is split into its digits.
   */
  private static Stream<List<String>> lists(Sort sort, List<Glimpse> texts) {
    if (sort.parts().get(0).verb() == Part.Verb.TAPA) {
      return texts.stream()
          .map(Glimpse::detail)
          .filter(text -> text.matches("[\\d?]{1,4}"))
          .map(text -> text.chars().mapToObj(Character::toString).toList());
    }
    Sign probe = sort.sign().with(Collections.nCopies(4, "1"));
    return Stream.of(
        sort.parts().stream()
            .filter(part -> part.verb() == Part.Verb.TEXT || part.verb() == Part.Verb.SUM)
            .map(
                part ->
                    Glimpse.of(part.draw(probe, List.of(new Place(1, 1))).get(0).figure()).get(0))
            .map(
                own ->
                    texts.stream()
                        .filter(text -> text.slot() == own.slot())
                        .map(Glimpse::detail)
                        .filter(VALUE.asMatchPredicate())
                        .findFirst()
                        .orElse(""))
            .toList());
  }
}
