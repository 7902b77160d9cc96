package io.github.pangrid.cli;

import io.github.pangrid.Booklet;
import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.Result;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
      "  pangrid print my-archive -o book.pdf --title 'Winter puzzles' --ink bw --qr"
    })
final class PrintCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Links, puzzle files, lists of links, or an archive.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file instead of standard output.")
  @Nullable Path output;

  @Option(
      names = "--per-page",
      paramLabel = "N",
      description = "1 (the default), 2, 4 or 6 puzzles a page.")
  int perPage = 1;

  @Option(names = "--title", paramLabel = "TEXT", description = "Add a title page.")
  String title = "";

  @Option(
      names = "--qr",
      description = "Give each puzzle a code that opens it online, for solving.")
  boolean qr;

  @Option(
      names = "--no-solution",
      description = "Leave no trace of the answers, not even as an answer check behind a code.")
  boolean noSolution;

  @Option(names = "--solve", description = SOLVE)
  boolean solve;

  @Option(names = "--write-rules", description = WRITE_RULES)
  boolean writeRules;

  @Option(names = "--strict", description = STRICT)
  boolean strict;

  @Mixin PictureOptions drawing = new PictureOptions();
  @Mixin InputOptions reading = new InputOptions();

  private final List<Puzzle> puzzles = new ArrayList<>();
  private int status = Exit.DONE;

  @Override
  public Integer call() throws IOException {
    if (noSolution && (drawing.withSolution || solve)) {
      throw usage("Give either " + (solve ? "--solve" : "--with-solution") + " or --no-solution.");
    }
    Booklet booklet =
        checked(
            () ->
                Booklet.DEFAULTS
                    .withTitle(title)
                    .withPerPage(perPage)
                    .withQrCodes(qr)
                    .withSolutionsRemoved(noSolution)
                    .withOptions(drawing.options()));
    requireFileFor(Format.PDF, output);
    requirePlaceForPicture(output, new InputFiles(inputs));
    readAll();
    Output book;
    try (Progress progress =
        new Progress(console(), "Printing", puzzles.size() * (drawing.withSolution ? 2 : 1))) {
      book = booklet.print(puzzles, progress::step);
    }
    book.losses().forEach(loss -> console().note(LossLines.of(loss, Format.PDF)));
    if (puzzles.stream().anyMatch(puzzle -> new MissingRules(puzzle).any())) {
      console().note(RULES_MISSING);
    }
    if (strict && (book.changesPuzzle() || status != Exit.DONE)) {
      console().note(NOT_WRITTEN);
      return status == Exit.DONE ? Exit.LOSSES : status;
    }
    deliver(book.bytes(), output);
    return status;
  }

  private void readAll() throws IOException {
    Intake intake = reading.intake(console());
    try (Progress progress = new Progress(console(), "Reading", Progress.UNKNOWN);
        InOrder<Runnable> jobs =
            new InOrder<>(
                lastStep -> {
                  lastStep.run();
                  progress.step();
                })) {
      Item.Sink sink =
          item ->
              jobs.submit(
                  item.input().length(),
                  () -> read(item, intake),
                  failure -> () -> leaveOut(item.place(), Errors.describe(failure)));
      for (String input : inputs) {
        if (!Intake.isFile(input) || !Archive.isAt(Path.of(input))) {
          intake.each(input, sink);
          continue;
        }
        // An archive stands for one file of each entry.
        Consumer<Result> damaged = failure -> leaveOut(failure.subject(), failure.detail());
        for (Archive.Reading file : Listing.firsts(Archive.open(Path.of(input)), damaged)) {
          if (!solve && reading.takesFilesAsStored() && file.warnings().isEmpty()) {
            jobs.finish();
            puzzles.add(file.puzzle());
            progress.step();
          } else {
            // The intake applies the options, and finds each warning's place.
            intake.each(Path.of(input, file.name()).toString(), sink);
          }
        }
      }
      jobs.finish();
    }
  }

  /** Returns the step that takes the puzzle in, which runs in its turn. */
  private Runnable read(Item item, Intake intake) {
    List<Warning> warnings = new ArrayList<>();
    Puzzle read = intake.read(item, warnings::add);
    Puzzle solved = solve ? Solving.into(read, warnings::add) : read;
    Puzzle puzzle = writeRules ? MissingRules.addedTo(solved) : solved;
    return () -> {
      warnings.forEach(
          warning -> console().note("warning: " + item.place() + ": " + warning.message()));
      puzzles.add(puzzle);
    };
  }

  private void leaveOut(String place, String reason) {
    console().note(place + " is left out: " + reason);
    status = Exit.FAILED;
  }
}
