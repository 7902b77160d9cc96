package io.github.pangrid.clue;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of the lines that take more than a phrase to state. */
final class LineRules {
  private static final int USUAL_RUN_SUM = 10;

  private LineRules() {}

  /** A line's value, or the usual one for its kind; null if the kind takes none. */
  static @Nullable Integer value(Clue.Line line, Surroundings around) {
    return switch (line.kind()) {
      case WHISPER -> requireNonNullElse(line.value(), LineEntry.usualWhisper(around.digitCount()));
      case SUM_LINE -> requireNonNullElse(line.value(), USUAL_RUN_SUM);
      case BULBLESS_THERMOMETER -> requireNonNullElse(line.value(), 1);
      default -> null;
    };
  }

  private static int value(Along line) {
    return Objects.requireNonNull(value(line.line(), line.around()));
  }

  static List<Demand> whisper(Along line) {
    int least = value(line);
    return line.asks(
        "include neighbours that differ by less than " + least,
        line.neighbours((a, b) -> Math.abs(a - b) >= least));
  }

  static List<Demand> renban(Along line) {
    long length = line.length();
    return line.asks(
        "are no run of consecutive digits",
        line.anyTwo((a, b) -> !a.equals(b) && Math.abs(a - b) < length));
  }

  static List<Demand> lockout(Along line) {
    int least = line.digitCount() / 2;
    Table apart = new Table(line.ends(), row -> Math.abs(row[0] - row[1]) >= least);
    return line.asks(
        "need ends at least " + least + " apart, with the rest outside their range",
        Stream.concat(Stream.of(apart), line.depths(depth -> depth < 0)));
  }

  static List<Demand> entropic(Along line) {
    int count = line.digitCount();
    return count % 3 == 0
        ? line.asks(
            "are not low, middle and high in turn",
            line.takeTurns(digit -> (digit - 1) * 3 / count))
        : Demand.unknown(line.line().cells());
  }

  /** Keeps whether it has failed, the latest digit, and the difference. */
  static List<Demand> sameDifference(Along line) {
    Scan.Step step =
        (memory, place, digit) -> {
          int difference = Math.abs(digit - memory[1]);
          memory[0] |= place > 1 && difference != memory[2] ? 1 : 0;
          memory[1] = digit;
          memory[2] = difference;
        };
    return line.asks(
        "do not differ from their neighbours by one amount",
        Stream.of(new Scan(line.line().cells(), 3, step, 0)));
  }

  /** Keeps the ways, up and down, that have failed; the first place says whether both have. */
  static List<Demand> bulblessThermometer(Along line) {
    int least = value(line);
    Scan.Step step =
        (memory, place, digit) -> {
          int rise = digit - memory[1];
          memory[2] |= place == 0 ? 0 : (rise < least ? 1 : 0) | (-rise < least ? 2 : 0);
          memory[0] = memory[2] == 3 ? 1 : 0;
          memory[1] = digit;
        };
    return line.asks(
        "rise from neither end in steps of " + least + " or more",
        Stream.of(new Scan(line.line().cells(), 3, step, 0)));
  }

  /**
   * Keeps the sum so far, less the whole runs, and the sums at which a run cannot end since a digit
   * spans them. An open line's runs end at 0, and a loop's at any one sum.
   */
  static List<Demand> sumLine(Along line) {
    int run = value(line);
    List<Cell> all = line.line().cells();
    boolean closed = all.size() > 2 && all.get(0).equals(all.get(all.size() - 1));
    List<Cell> cells = all.subList(closed ? 1 : 0, all.size());
    if (run < 1 || (closed && run >= Integer.SIZE)) {
      return Demand.open(all, "Runs of " + run + " are not worked out on this line.");
    }
    int ends = closed ? run : 1;
    Scan.Step step =
        (memory, place, digit) -> {
          for (int end = 0; end < ends; end++) {
            memory[2] |=
                digit < 0 || Math.floorMod(memory[1] - end, run) + digit > run ? 1 << end : 0;
          }
          memory[1] = Math.floorMod(memory[1] + digit, run);
          memory[3] |= digit > 0 ? 1 : 0;
          memory[0] = memory[1] == 0 && Integer.bitCount(memory[2]) < ends ? memory[3] : 0;
        };
    return line.asks("do not split into runs of " + run, Stream.of(new Scan(cells, 4, step, 1)));
  }

  static List<Demand> indexLine(Along line) {
    List<Cell> cells = line.line().cells();
    // No digit points past the largest, however long the line is.
    int reach = Math.min(cells.size(), line.around().digitSet().numbers().max().orElse(0));
    List<Table> tables = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      int own = i + 1;
      tables.add(Table.of(cells.get(i), digit -> digit >= 1 && digit <= reach));
      for (int j = 0; j < reach; j++) {
        int other = j + 1;
        tables.add(
            Table.of(cells.get(i), cells.get(j), (here, there) -> here != other || there == own));
      }
    }
    return line.asks("do not give each other's places", tables.stream());
  }

  /** Reads the ends first, and keeps what the rest owe to each of the two numbers. */
  static List<Demand> splitPea(Along line) {
    Scan.Step step =
        (memory, place, digit) -> {
          memory[1] += place == 0 ? 10 * digit : place == 1 ? digit : -digit;
          memory[2] += place == 0 ? digit : place == 1 ? 10 * digit : -digit;
          memory[0] = memory[1] == 0 || memory[2] == 0 ? 1 : 0;
        };
    List<Cell> cells = Stream.concat(line.ends().stream(), line.inner().stream()).toList();
    return line.asks(
        "do not add up between the ends to the number that those make",
        Stream.of(new Scan(cells, 3, step, 1)));
  }

  static List<Demand> regionTotal(Along line) {
    Map<List<Cell>, List<Cell>> byRegion =
        line.line().cells().stream()
            .distinct()
            .collect(
                Collectors.groupingBy(
                    line.around()::regionOf, LinkedHashMap::new, Collectors.toList()));
    return line.liesInRegions()
        ? line.asks(
            "do not have one total in every region", Along.oneSum(List.copyOf(byRegion.values())))
        : Demand.unknown(line.line().cells());
  }
}
