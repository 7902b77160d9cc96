package io.github.pangrid.cli;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.book.BookRow;
import io.github.pangrid.book.BookTable;
import io.github.pangrid.cli.options.BookOptions;
import io.github.pangrid.cli.options.EditOptions;
import io.github.pangrid.cli.options.InputOptions;
import io.github.pangrid.cli.options.PictureOptions;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.LossLines;
import io.github.pangrid.cli.terminal.Progress;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.explain.WrittenRules;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.HiddenClues;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "print",
    description = "Prints puzzles as a PDF booklet.",
    footer = {
      "%nExamples:",
      "  pangrid print links.txt -o book.pdf --per-page 4 --with-solution",
      "  pangrid print my-archive -o book.pdf --title 'Winter puzzles' --ink bw --qr",
      "  pangrid print --book round.csv -o round.pdf --look uniform --intro rules.md",
      "  pangrid print --book book.csv -o book.pdf --paper 6x9in --gutter 6mm --contents"
    })
final class PrintCommand extends Subcommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "INPUT",
      description = "Links, puzzle files, lists of links, or an archive.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file instead of standard output.")
  @Nullable Path output;

  @Option(
      names = "--book",
      paramLabel = "FILE",
      description =
          "Take the puzzles from a CSV table with the column link, and any of title, author, rules,"
              + " points, section and code.")
  @Nullable Path table;

  @Mixin BookOptions parts = new BookOptions();

  @Option(
      names = "--no-solution",
      description = "Leave no trace of the answers, not even as an answer check behind a code.")
  boolean noSolution;

  @Option(names = "--solve", description = EditOptions.SOLVE)
  boolean solve;

  @Option(names = "--write-rules", description = EditOptions.WRITE_RULES)
  boolean writeRules;

  @Option(names = "--strict", description = STRICT)
  boolean strict;

  @Mixin PictureOptions drawing = new PictureOptions();
  @Mixin InputOptions reading = new InputOptions();

  private final List<Booklet.Entry> entries = new ArrayList<>();
  private int status = Exit.DONE;

  @Override
  public Integer call() throws IOException {
    if (noSolution && (drawing.showsSolution() || solve)) {
      throw usage("Give either " + (solve ? "--solve" : "--with-solution") + " or --no-solution.");
    }
    if (inputs.isEmpty() == (table == null)) {
      throw usage("Give either the puzzles as INPUT, or their table with --book.");
    }
    Booklet booklet =
        checked(() -> parts.booklet(drawing.options()).withSolutionsRemoved(noSolution));
    requireFileFor(Format.PDF, output);
    List<BookRow> rows = table == null ? List.of() : rowsOf(table);
    List<String> named = new ArrayList<>(inputs);
    Stream.concat(Stream.ofNullable(table), parts.introFile().stream())
        .forEach(file -> named.add(file.toString()));
    rows.forEach(row -> named.add(row.input()));
    requirePlaceForPicture(output, new InputFiles(named));
    readAll(rows);
    Output book;
    try (Progress progress =
        new Progress(console(), "Printing", entries.size() * (drawing.showsSolution() ? 2 : 1))) {
      book = booklet.print(entries, listener(progress));
    }
    // One warning has counted the puzzles that have no QR code.
    book.losses().stream()
        .filter(loss -> !loss.what().equals("qr"))
        .forEach(loss -> console().note(LossLines.of(loss, Format.PDF)));

    noteMissingRules();
    if (strict && (book.changesPuzzle() || status != Exit.DONE)) {
      console().note(NOT_WRITTEN);
      return status == Exit.DONE ? Exit.LOSSES : status;
    }
    deliver(book.bytes(), output);
    return status;
  }

  private Booklet.Listener listener(Progress progress) {
    return new Booklet.Listener() {
      @Override
      public void step() {
        progress.step();
      }

      @Override
      public void warn(Warning warning) {
        console().warn(warning);
      }
    };
  }

  private void noteMissingRules() {
    if (entries.stream().anyMatch(entry -> new MissingRules(entry.puzzle()).any())) {
      console().note(RULES_MISSING);
    }
    List<String> bare =
        IntStream.range(0, entries.size())
            .filter(i -> isBare(entries.get(i).puzzle()))
            .mapToObj(i -> Integer.toString(i + 1))
            .toList();
    if (!bare.isEmpty()) {
      console()
          .note(
              "No rules are known for %s %s: give them in the rules column of a --book table."
                  .formatted(bare.size() == 1 ? "puzzle" : "puzzles", String.join(", ", bare)));
    }
  }

  /** Neither a text nor a clue of known meaning tells a solver what to do. */
  private static boolean isBare(Puzzle puzzle) {
    return puzzle.metadata().rules().isBlank()
        && new MissingRules(puzzle).sentences(clue -> true).isEmpty();
  }

  private List<BookRow> rowsOf(Path file) throws IOException {
    InputStream content = file.toString().equals("-") ? console().in() : Files.newInputStream(file);
    return BookTable.read(file, content, warning -> console().note("warning: " + warning));
  }

  private void readAll(List<BookRow> rows) throws IOException {
    Intake intake = reading.intake(console());
    try (Progress progress = new Progress(console(), "Reading", Progress.UNKNOWN);
        InOrder<Runnable> jobs =
            new InOrder<>(
                lastStep -> {
                  lastStep.run();
                  progress.step();
                })) {
      for (BookRow row : rows) {
        submit(row.place(), row.input(), warnings -> row.read(intake, warnings), jobs);
      }
      Item.Sink sink =
          item ->
              submit(
                  item.place(), item.input(), warnings -> plain(intake.read(item, warnings)), jobs);
      for (String input : inputs) {
        if (Intake.isFile(input) && Archive.isAt(Path.of(input))) {
          for (Archive.Reading file : firstsOfEntries(Path.of(input))) {
            if (isReadyToPrint(file)) {
              jobs.finish();
              entries.add(plain(file.puzzle()));
              progress.step();
            } else {
              // The intake applies the options, and finds each warning's place.
              intake.each(Path.of(input, file.name()).toString(), sink);
            }
          }
        } else {
          intake.each(input, sink);
        }
      }
      jobs.finish();
    }
  }

  private List<Archive.Reading> firstsOfEntries(Path archive) throws IOException {
    return Listing.firsts(
        Archive.open(archive), failure -> leaveOut(failure.subject(), failure.detail()));
  }

  private boolean isReadyToPrint(Archive.Reading file) {
    return !solve && !writeRules && reading.takesFilesAsStored() && file.warnings().isEmpty();
  }

  private static Booklet.Entry plain(Puzzle puzzle) {
    return new Booklet.Entry(puzzle, "", null);
  }

  private interface Source {
    Booklet.Entry read(Consumer<Warning> warnings) throws IOException;
  }

  private void submit(String place, String input, Source source, InOrder<Runnable> jobs)
      throws IOException {
    jobs.submit(
        input.length(),
        () -> read(place, source),
        failure -> () -> leaveOut(place, Errors.describe(failure)));
  }

  /** Returns the step that takes the puzzle in, which runs in its turn. */
  private Runnable read(String place, Source source) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Booklet.Entry entry = source.read(warnings::add);
    Puzzle read = entry.puzzle();
    Puzzle solved = solve ? Solving.into(read, warnings::add) : read;
    warnings.addAll(HiddenClues.in(solved));

    Puzzle puzzle = writeRules ? WrittenRules.addedTo(solved, warnings::add) : solved;
    return () -> {
      warnings.forEach(warning -> console().warn(place, warning));
      entries.add(new Booklet.Entry(puzzle, entry.section(), entry.points()));
    };
  }

  private void leaveOut(String place, String reason) {
    console().note(place + " is left out: " + reason);
    status = Exit.FAILED;
  }
}
