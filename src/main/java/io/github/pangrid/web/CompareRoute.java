package io.github.pangrid.web;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.inspect.Comparison;
import io.github.pangrid.inspect.Difference;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A puzzle beside what comes back from its link. */
record CompareRoute(Intake intake) {
  /** Differences that read alike are one, with all their cells. */
  private record Change(Difference.Part part, String message) {}

  JsonRow compare(Request request) throws IOException {
    Format tool = request.query().tool();
    Puzzle puzzle = new Draft(request, intake).puzzle(warning -> {});
    Output link = Pangrid.write(puzzle, tool, request.query().writing());
    Puzzle back = Pangrid.read(link.text());
    Comparison comparison = Comparison.of(puzzle, back);

    Map<Change, Set<Cell>> changes = new LinkedHashMap<>();
    for (Difference difference : comparison.differences()) {
      changes
          .computeIfAbsent(
              new Change(difference.part(), difference.asChange()), unused -> new TreeSet<>())
          .addAll(difference.cells());
    }
    Set<Cell> named = new HashSet<>();
    changes.values().forEach(named::addAll);
    link.losses().forEach(loss -> named.addAll(loss.cells()));
    return new JsonRow()
        .put("ok", true)
        .put("original", Boards.picture(puzzle, false, true, named))
        .put("back", Boards.picture(back, false, true, named, comparison.shift()))
        .putRows("losses", link.losses(), JsonRow::of)
        .putRows("differences", changes.entrySet(), each -> row(each.getKey(), each.getValue()));
  }

  private static JsonRow row(Change change, Set<Cell> cells) {
    return new JsonRow()
        .put("message", "The link " + change.message() + ".")
        .put("part", change.part().id())
        .putTexts("cells", cells);
  }
}
