package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Named;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the streams that the genre table names. The head of {@code genres.txt} explains the words.
 */
final class Codecs {
  private static final Map<String, Codec> MADE = new ConcurrentHashMap<>();

  private Codecs() {}

  static Codec of(List<String> words) {
    return new Sequence(
        words.stream().map(word -> MADE.computeIfAbsent(word, Codecs::make)).toList());
  }

  private static Codec make(String word) {
    if (word.endsWith("?")) {
      return new IfAny(make(word.substring(0, word.length() - 1)));
    }
    String[] halves = word.split("=", 2);
    List<Sign> signs =
        halves.length < 2
            ? List.of()
            : Stream.of(halves[1].split(",", -1)).map(id -> Sort.named(id).sign()).toList();
    String[] names = halves[0].split(":", 2);
    return names.length < 2
        ? own(names[0], signs)
        : shared(Named.find(Course.values(), names[0]).orElseThrow(), names[1], signs);
  }

  private static Codec shared(Course course, String code, List<Sign> signs) {
    return switch (code) {
      case "bits" -> new Packed(course, 5, signs);
      case "trits" -> new Packed(course, 3, signs);
      case "gaps" -> new Gaps(course, place -> signs.get(0), ".", 36, course != Course.CELLS);
      case "number10or16" ->
          new Widening(shared(course, "number10", signs), shared(course, "number16", signs));
      default -> {
        Sign inCells = signs.isEmpty() ? Alphabet.NUMBER : signs.get(0);
        Sign number = course == Course.ROOMS ? Sort.named("room-number").sign() : inCells;
        yield new RunLength(course, Alphabet.named(code).withNumbersAs(number));
      }
    };
  }

  private static Codec own(String name, List<Sign> signs) {
    return switch (name) {
      case "/" -> new Slash();
      case "borders" ->
          new Sequence(List.of(make("uprights:bits=border"), make("levels:bits=border")));
      case "edge-arrows" ->
          new Sequence(
              List.of(arrows(Heading.UP, Heading.LEFT), arrows(Heading.DOWN, Heading.RIGHT)));
      case "count" -> new Singles.Count(signs.get(0));
      case "coordinates" -> new Singles.Coordinates(signs.get(0));
      case "needs" -> new Singles.Needed(signs);
      case "ways" -> new Singles.Ways();
      case "gate-count" -> new Singles.GateCount();
      case "sums" -> new RimSums();
      case "beams" -> new Beams();
      case "curves" -> new Curves();
      default -> throw new IllegalStateException("there is no stream called " + name);
    };
  }

  private static Codec arrows(Heading onLevels, Heading onUprights) {
    Sign arrow = Sort.named("edge-arrow").sign();
    return new Gaps(
        Course.EDGES,
        edge -> arrow.facing(edge.down() % 2 == 0 ? onLevels : onUprights),
        "z",
        35,
        true);
  }

  private record Sequence(List<Codec> streams) implements Codec {
    @Override
    public void read(Cursor body, Sheet sheet) {
      streams.forEach(stream -> stream.read(body, sheet));
    }

    @Override
    public String write(Sheet sheet) {
      return streams.stream().map(stream -> stream.write(sheet)).collect(Collectors.joining());
    }
  }

  /** A last stream, which is left out if it holds no clue. */
  private record IfAny(Codec stream) implements Codec {
    @Override
    public void read(Cursor body, Sheet sheet) {
      if (!body.atEnd()) {
        stream.read(body, sheet);
      }
    }

    @Override
    public String write(Sheet sheet) {
      String text = stream.write(sheet);
      return text.equals(stream.write(new Sheet(sheet.rows, sheet.cols))) ? "" : text;
    }
  }

  private record Slash() implements Codec {
    @Override
    public void read(Cursor body, Sheet sheet) {
      if (body.hasMore() && !body.take("/")) {
        body.passStranger();
      }
    }

    @Override
    public String write(Sheet sheet) {
      return "/";
    }
  }

  /** A dash at its start says that it needs the wider alphabet. */
  private record Widening(Codec narrow, Codec wide) implements Codec {
    @Override
    public void read(Cursor body, Sheet sheet) {
      (body.take("-") ? wide : narrow).read(body, sheet);
    }

    @Override
    public String write(Sheet sheet) {
      boolean large =
          sheet.placesOf(Alphabet.NUMBER).stream()
              .anyMatch(
                  place -> sheet.at(place, Alphabet.NUMBER).orElseThrow().value(0).length() > 1);
      return large ? "-" + wide.write(sheet) : narrow.write(sheet);
    }
  }
}
