package io.github.pangrid.cli;

import io.github.pangrid.ReadOptions;
import io.github.pangrid.archive.Adding;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Refresh;
import io.github.pangrid.archive.Verification;
import io.github.pangrid.batch.Intake;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "archive",
    description = "Keeps a collection of puzzles as a folder of JSON files.",
    subcommands = {
      ArchiveCommand.Add.class,
      ArchiveListCommand.class,
      ArchiveCommand.Verify.class,
      ArchiveCommand.Reread.class,
      ArchiveExportCommand.class
    })
final class ArchiveCommand {
  /** A command about an archive that exists. */
  abstract static class OnFolder extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The archive's folder.")
    Path folder = Path.of("");
  }

  /** picocli makes it, as the parent of the others. */
  private ArchiveCommand() {}

  @Command(
      name = "add",
      description = "Stores puzzles with their links. A second run does only what is left.",
      footer = {
        "%nExample:",
        "  pangrid archive add puzzles links.csv saved-page.html 'https://sudokupad.app/abc'"
      })
  static final class Add extends Subcommand {
    @Parameters(
        index = "0",
        paramLabel = "DIR",
        description = "The archive's folder, which is made if need be.")
    Path folder = Path.of("");

    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "INPUT",
        description = "Links, puzzle files, lists, web pages or folders, or - for standard input.")
    List<String> inputs = new ArrayList<>();

    @Mixin NetworkOptions network = new NetworkOptions();

    @Override
    public Integer call() throws IOException {
      Intake intake = network.intake(ReadOptions.DEFAULTS, console());
      try (Tally tally = new Tally(console(), "Adding", Progress.UNKNOWN);
          Adding adding = new Adding(Archive.openOrCreate(folder), intake, tally)) {
        for (String input : inputs) {
          intake.each(input, adding::add);
        }
        adding.finish();
        return tally.status();
      }
    }
  }

  @Command(
      name = "verify",
      description = "Names each file that is invalid, changed, missing or new.")
  static final class Verify extends OnFolder {

    @Option(names = "--accept", description = "Take edits, new files and deletions as meant.")
    boolean accept;

    @Override
    public Integer call() throws IOException {
      Archive archive = Archive.open(folder);
      try (Tally tally = new Tally(console(), "Verifying", archive.names().size(), "ok")) {
        new Verification(archive, accept).run(tally);
        return tally.status();
      }
    }
  }

  @Command(
      name = "refresh",
      description =
          "Reads the stored links again, and tries those that were unread. Edited files stay as"
              + " they are.")
  static final class Reread extends OnFolder {

    @Mixin NetworkOptions network = new NetworkOptions();

    @Override
    public Integer call() throws IOException {
      Archive archive = Archive.open(folder);
      try (Tally tally = new Tally(console(), "Refreshing", archive.names().size(), "unchanged");
          Adding adding =
              new Adding(archive, network.intake(ReadOptions.DEFAULTS, console()), tally)) {
        new Refresh(archive).run(tally);
        adding.retryUnread();
        adding.finish();
        return tally.status();
      }
    }
  }
}
