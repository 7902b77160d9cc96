package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Place;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The streams of clues that a puzzle has exactly once. The site would make up one that is missing.
 */
final class Singles {
  private Singles() {}

  private static Place only(Sheet sheet, Sign sort, List<Place> allowed) {
    return sheet.placesOf(sort).stream()
        .filter(allowed::contains)
        .findFirst()
        .orElseThrow(() -> missing(sort));
  }

  private static PangridException missing(Sign sort) {
    return new PangridException(
        "puzz.link needs a %s named \"%s\" in this genre, and the puzzle has none"
            .formatted(sort.kind().id(), sort.name()));
  }

  /** No stream, but a demand for tokens that another stream spells. */
  record Needed(List<Sign> tokens) implements Codec {
    @Override
    public void read(Cursor body, Sheet sheet) {
      // The site keeps the last of several.
      tokens.stream()
          .filter(token -> sheet.placesOf(token).size() > 1)
          .forEach(token -> body.doubt());
    }

    @Override
    public String write(Sheet sheet) {
      for (Sign token : tokens) {
        if (sheet.placesOf(token).size() > 1) {
          throw new PangridException(
              "puzz.link allows one "
                  + token.name()
                  + " in this genre, and the puzzle has several");
        }
        only(sheet, token, Course.CELLS.on(sheet));
      }
      return "";
    }
  }

  /** A number for the whole puzzle, which is shown above the board. */
  record Count(Sign sort) implements Codec {
    @Override
    public void read(Cursor body, Sheet sheet) {
      int count = body.field();
      if (count >= 0) {
        sheet.put(placeOn(sheet), Alphabet.counted(sort, Integer.toString(count)));
      }
    }

    /** The last letter or number stands in the corner, since the sides hold clues. */
    private Place placeOn(Sheet sheet) {
      return Place.of(new Cell(0, sort.name().equals("last") ? 0 : sheet.cols - 1));
    }

    @Override
    public String write(Sheet sheet) {
      return sheet.placesOf(sort).stream()
              .map(place -> Alphabet.count(sheet.at(place, sort).orElseThrow()))
              .filter(count -> Sign.number(count).isPresent())
              .findFirst()
              .orElseThrow(() -> missing(sort))
          + "/";
    }
  }

  /** A token's column and row. */
  record Coordinates(Sign token) implements Codec {
    private static final Alphabet NUMBERS = Alphabet.named("number16");

    @Override
    public void read(Cursor body, Sheet sheet) {
      int col = number(body);
      Cell cell = new Cell(number(body), col);
      if (Grid.square(sheet.rows, sheet.cols).contains(cell)) {
        sheet.put(Place.of(cell), token);
      } else if (body.hasMore()) {
        body.doubt();
      }
    }

    private static int number(Cursor body) {
      Sign number = NUMBERS.readSign(body);
      return number == null ? 0 : Sign.number(number.value(0)).orElse(0);
    }

    @Override
    public String write(Sheet sheet) {
      Cell cell = only(sheet, token, Course.CELLS.on(sheet)).cells().get(0);
      return IntStream.of(cell.col(), cell.row())
          .mapToObj(number -> NUMBERS.write(Alphabet.NUMBER.with(Integer.toString(number))))
          .collect(Collectors.joining());
    }
  }

  /** The edges of the frame by which a line comes in and goes out. */
  record Ways() implements Codec {
    private static final Sign IN = Sort.named("way-in").sign();
    private static final Sign OUT = Sort.named("way-out").sign();

    @Override
    public void read(Cursor body, Sheet sheet) {
      List<Place> frame = Course.FRAME.on(sheet);
      body.take("/");
      for (Sign way : List.of(IN, OUT)) {
        int index = body.field();
        if (index >= frame.size()) {
          body.doubt();
        } else if (index >= 0) {
          Place edge = frame.get(index);
          double inward = inward(edge).degrees();
          sheet.put(edge, way.facing(Heading.nearest(way.equals(IN) ? inward : inward + 180)));
        }
      }
    }

    private static Heading inward(Place edge) {
      if (edge.down() % 2 == 0) {
        return edge.down() == 0 ? Heading.DOWN : Heading.UP;
      }
      return edge.across() == 0 ? Heading.RIGHT : Heading.LEFT;
    }

    @Override
    public String write(Sheet sheet) {
      List<Place> frame = Course.FRAME.on(sheet);
      return "/"
          + frame.indexOf(only(sheet, IN, frame))
          + "/"
          + frame.indexOf(only(sheet, OUT, frame));
    }
  }

  /** Slalom's start, which shows how many gates there are. */
  record GateCount() implements Codec {
    private static final Sign START = Sort.named("gate-count").sign();
    private static final Sign GATE = Sort.named("gate").sign();

    @Override
    public void read(Cursor body, Sheet sheet) {
      List<Place> cells = Course.CELLS.on(sheet);
      body.take("/");
      int index = body.field();
      if (index >= cells.size()) {
        body.doubt();
      } else if (index >= 0) {
        long gates =
            sheet.placesOf(GATE).stream().filter(place -> startsAGate(place, sheet)).count();
        sheet.put(cells.get(index), START.with(Long.toString(gates)));
      }
    }

    private static boolean startsAGate(Place place, Sheet sheet) {
      Sign gate = sheet.at(place, GATE).orElseThrow();
      Heading back = gate.value(0).equals("│") ? Heading.UP : Heading.LEFT;
      return !sheet.at(Place.of(back.from(place.cells().get(0)))).contains(gate);
    }

    @Override
    public String write(Sheet sheet) {
      List<Place> cells = Course.CELLS.on(sheet);
      return "/" + cells.indexOf(only(sheet, START, cells));
    }
  }
}
