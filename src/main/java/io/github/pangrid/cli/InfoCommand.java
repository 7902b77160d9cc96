package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.batch.Formats;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.cli.options.InputOptions;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.LossLines;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.explain.Unexplained;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.inspect.Summary;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "info",
    description = "Shows what is in a puzzle, and what each tool would lose of it.",
    footer = {"%nExample:", "  pangrid info 'https://sudokupad.app/sclN4Ig...'"})
final class InfoCommand extends Subcommand {
  @Parameters(paramLabel = "INPUT", description = INPUT)
  String input = "";

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin InputOptions reading = new InputOptions();

  @Override
  public Integer call() throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = reading.intake(console()).readOne(input, warnings::add);
    warnings.forEach(console()::warn);
    if (json) {
      JsonRow info = Reports.info(puzzle, link -> {});
      console().print(info.putRows("warnings", warnings, JsonRow::of).toString());
    } else {
      printContents(puzzle);
      printUnexplained(Unexplained.in(puzzle));
      printTargets(puzzle, warnings);
    }
    return Exit.DONE;
  }

  private void printContents(Puzzle puzzle) throws IOException {
    field("title", puzzle.metadata().title());
    for (Genre genre : puzzle.clues(Genre.class)) {
      String departures = GenreText.departures(genre);
      field("genre", GenreTable.title(genre) + (departures.isEmpty() ? "" : ". " + departures));
    }
    field("author", puzzle.metadata().author());
    field("rules", puzzle.metadata().rules());
    List<String> formats = puzzle.sources().stream().map(Source::format).distinct().toList();
    field("source", String.join(", ", formats));
    String contents =
        puzzle.grid().regions().size() + " regions, " + puzzle.givens().size() + " givens";
    field(
        "board",
        puzzle.grid().describe() + ", " + contents + (puzzle.fog() == null ? "" : ", fog"));
    List<String> clues = Summary.annotations(puzzle).stream().map(InfoCommand::describe).toList();
    field("clues", String.join("\n", clues));
    long loose = Summary.looseMarks(puzzle);
    field("drawing", loose == 0 ? "" : "marks of no known meaning: " + loose);
    String parts = String.join(", ", Summary.solutionParts(puzzle.solution()));
    field("solution", puzzle.solution().isEmpty() ? "none" : parts);
  }

  private static String describe(Summary.Count count) {
    String inferred =
        count.inferred() == count.count() ? " (inferred)" : " (" + count.inferred() + " inferred)";
    return LossLines.subject(count.type())
        + (count.count() > 1 ? " ×" + count.count() : "")
        + (count.inferred() == 0 ? "" : inferred);
  }

  private void field(String name, String value) throws IOException {
    String label = name + ":";
    for (String line : value.lines().toList()) {
      console().say(String.format(Locale.ROOT, "%-10s%s", label, line));
      label = "";
    }
  }

  private void printUnexplained(List<String> sentences) throws IOException {
    if (!sentences.isEmpty()) {
      console().say("");
      console().say("unexplained, since no clue covers it:");
    }
    for (String sentence : sentences) {
      console().say("  " + sentence);
    }
  }

  private void printTargets(Puzzle puzzle, List<Warning> warnings) throws IOException {
    console().say("");
    for (Format format : Formats.tools()) {
      try {
        Output link = Pangrid.write(puzzle, format);
        console().say(LossLines.summary(format, link));
        for (String line : LossLines.of(link.losses(), format, warnings)) {
          console().say("  " + line);
        }
      } catch (PangridException refusal) {
        console().say(format + ": " + refusal.getMessage());
      }
    }
  }
}
