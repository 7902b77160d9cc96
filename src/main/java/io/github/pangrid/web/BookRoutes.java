package io.github.pangrid.web;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.batch.BatchRow;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.book.BookRow;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.explain.WrittenRules;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.link.Repair;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Booklets, of a pasted list as it stands or of the page's edited one. */
record BookRoutes(Intake intake, LargeJobs largeJobs) {
  /** A puzzle that is ready for print, or else why it is not. */
  private record Read(Optional<Booklet.Entry> entry, List<Warning> warnings, String error) {}

  /** A puzzle that cannot be read is left out, with a warning. */
  JsonRow print(Request request) throws IOException {
    Booklet booklet = request.query().booklet();
    Intake chosen = request.query().choosing(intake);
    Paste paste = Paste.of(request.text(), chosen);
    List<Warning> warnings = new ArrayList<>(paste.passedOver());
    List<Booklet.Entry> entries = new ArrayList<>();
    for (Item item : paste.items()) {
      try {
        Consumer<Warning> placed =
            warning ->
                warnings.add(new Warning(warning.what(), item.place() + ": " + warning.message()));
        Puzzle puzzle = completed(chosen.read(item, warning -> {}), request.query(), placed);
        entries.add(new Booklet.Entry(puzzle, "", null));
      } catch (PangridException e) {
        warnings.add(new Warning("input", item.place() + " is left out: " + Refusals.describe(e)));
      }
    }
    Output book = printed(booklet, entries, request, new ArrayList<>());
    return BatchRow.single(Format.PDF).holding(book, warnings);
  }

  /**
   * Takes a line of JSON for each puzzle, with its {@code input} and its {@code edits}. None is
   * left out, so line 7 is puzzle 7.
   */
  JsonRow book(Request request) throws IOException {
    Booklet booklet = request.query().booklet();
    List<String> lines = request.text().lines().toList();
    Paste.requireFew(lines.size());
    List<Read> puzzles =
        ParallelReading.of(
            lines,
            index -> read(JsonRow.parse(lines.get(index)), request.query()),
            (index, failure) -> new Read(Optional.empty(), List.of(), Refusals.describe(failure)),
            request.progress());

    List<Booklet.Entry> entries = new ArrayList<>();
    List<JsonRow> remarks = new ArrayList<>();
    for (Read read : puzzles) {
      int number = entries.size() + 1;
      if (read.entry().isEmpty()) {
        return Refusals.row(read.error()).put("number", number);
      }
      entries.add(inSection(read.entry().get(), entries));
      for (Warning warning : read.warnings()) {
        remarks.add(JsonRow.of(warning).put("kind", "warning").put("number", number));
      }
    }
    Output book = printed(booklet, entries, request, remarks);
    return BatchRow.single(Format.PDF)
        .holding(book, List.of())
        .putRows("remarks", remarks, each -> each);
  }

  /** A puzzle that names no section continues the one before it. */
  private static Booklet.Entry inSection(Booklet.Entry entry, List<Booklet.Entry> before) {
    return entry.section().isBlank() && !before.isEmpty()
        ? new Booklet.Entry(entry.puzzle(), before.get(before.size() - 1).section(), entry.points())
        : entry;
  }

  private Read read(JsonRow row, Query options) throws IOException {
    Query edits = Query.of(row.has("edits") ? JsonRow.parse(row.text("edits")) : new JsonRow());
    Draft draft = new Draft(row.text("input"), edits, intake);
    List<Warning> warnings = new ArrayList<>();
    Puzzle edited = draft.puzzle(warnings::add);
    // A QR code holds the link that its puzzle came from, where there is one.
    Puzzle own =
        draft.departsFromItsLink() ? edited.toBuilder().sources(List.of()).build() : edited;
    Puzzle puzzle = completed(own, options, warnings::add);
    Booklet.Entry entry =
        new Booklet.Entry(
            edits.flag("no-solution") ? Spoilers.removed(puzzle) : puzzle,
            edits.text("section").orElse(""),
            BookRow.points(edits.text("points").orElse("").strip()));
    return new Read(
        Optional.of(entry),
        warnings.stream().filter(warning -> bearsOnPrint(warning, puzzle)).toList(),
        "");
  }

  /** What a puzzle lacks is among its losses already. */
  private static boolean bearsOnPrint(Warning warning, Puzzle puzzle) {
    return Set.of("link", "solve", "solution", "rules").contains(warning.what())
        && !Repair.isOne(warning)
        && !puzzle.unread().contains(warning.message());
  }

  private static Puzzle completed(Puzzle puzzle, Query options, Consumer<Warning> warnings) {
    Puzzle solved = options.flag("solve") ? Solving.into(puzzle, warnings) : puzzle;
    return options.flag("write-rules") ? WrittenRules.addedTo(solved, warnings) : solved;
  }

  /** Each loss is added to {@code remarks}, with its puzzle's number. */
  private Output printed(
      Booklet booklet, List<Booklet.Entry> entries, Request request, List<JsonRow> remarks) {
    int total = entries.size() * (request.query().flag("with-solution") ? 2 : 1);
    Booklet.Listener listener =
        new Booklet.Listener() {
          private int done;

          @Override
          public void step() {
            request.progress().reached(Progress.Stage.PRINTING, ++done, total);
          }

          @Override
          public void lost(int number, Loss loss) {
            remarks.add(JsonRow.of(loss).put("number", number));
          }
        };
    request.progress().reached(Progress.Stage.PRINTING, 0, total);
    return largeJobs.run(() -> booklet.print(entries, listener));
  }
}
