package io.github.pangrid.cli;

import io.github.pangrid.archive.Adding;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Curation;
import io.github.pangrid.archive.Labels;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.Refresh;
import io.github.pangrid.archive.Verification;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.cli.options.NetworkOptions;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.Progress;
import io.github.pangrid.cli.terminal.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
      ArchiveCommand.Relabel.class,
      ArchiveCommand.Remove.class,
      ArchiveDuplicatesCommand.class,
      ArchiveCommand.Verify.class,
      ArchiveCommand.Reread.class,
      ArchiveExportCommand.class
    })
final class ArchiveCommand {
  /** A command about an archive that exists. */
  abstract static class OnFolder extends Subcommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The archive's folder.")
    Path folder = Path.of("");

    private boolean missedFiles;

    /** A file that cannot be read is named. */
    List<Listing.Entry> entries(Archive archive, boolean judgingRules) throws IOException {
      try (Progress progress = new Progress(console(), "Reading", Progress.UNKNOWN)) {
        return Listing.of(
            archive,
            judgingRules,
            result -> {
              progress.step();
              if (result.failed()) {
                console().note(result.subject() + ": " + result.detail());
                missedFiles = true;
              }
            });
      }
    }

    /** A command has failed if a file could not be read, whatever it made of the others. */
    int status(int ofOthers) {
      return missedFiles ? Exit.FAILED : ofOthers;
    }
  }

  /** A command about some of an archive's files. */
  abstract static class OnFiles extends OnFolder {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "FILE",
        description = "A file's name as list shows it, or its path.")
    List<String> files = new ArrayList<>();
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
      Intake intake = network.intake(console());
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
      name = "set",
      description = "Changes the title, the author or the tags of puzzles. A refresh keeps them.",
      footer = {
        "%nExample:",
        "  pangrid archive set puzzles untitled-1fc430d5.json --title Dawn --tag easy"
      })
  static final class Relabel extends OnFiles {
    @Option(names = "--title", paramLabel = "TEXT", description = "Set the title.")
    @Nullable String title;

    @Option(names = "--author", paramLabel = "TEXT", description = "Set the author.")
    @Nullable String author;

    @Option(names = "--tag", split = ",", paramLabel = "TAG", description = "Add these tags.")
    List<String> added = new ArrayList<>();

    @Option(
        names = "--untag",
        split = ",",
        paramLabel = "TAG",
        description = "Take these tags off.")
    List<String> removed = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
      if (title == null && author == null && added.isEmpty() && removed.isEmpty()) {
        throw usage("Give --title, --author, --tag or --untag.");
      }
      Curation curation = Curation.of(Archive.open(folder));
      try (Tally tally = new Tally(console(), "Setting", files.size())) {
        curation.set(files, new Labels(title, author, added, removed), tally);
        return tally.status();
      }
    }
  }

  @Command(
      name = "remove",
      description = "Deletes puzzle files or unread links, and records that in the ledger.",
      footer = {"%nExample:", "  pangrid archive remove puzzles untitled-1fc430d5.json"})
  static final class Remove extends OnFiles {
    @Override
    public Integer call() throws IOException {
      Curation curation = Curation.of(Archive.open(folder));
      try (Tally tally = new Tally(console(), "Removing", files.size())) {
        curation.remove(files, tally);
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
          Adding adding = new Adding(archive, network.intake(console()), tally)) {
        new Refresh(archive).run(tally);
        adding.retryUnread();
        adding.finish();
        return tally.status();
      }
    }
  }
}
