package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.gallery.Gallery;
import io.github.pangrid.batch.Edits;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.cli.options.NetworkOptions;
import io.github.pangrid.cli.options.OutputOptions;
import io.github.pangrid.cli.options.PictureOptions;
import io.github.pangrid.cli.options.PuzzleFilter;
import io.github.pangrid.cli.terminal.Tally;
import io.github.pangrid.model.Named;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Writes every puzzle in another format, or all as a gallery of web pages.",
    footer = {
      "%nExample:",
      "  pangrid archive export puzzles --to html --out-dir site --title Killers --type killer"
    })
final class ArchiveExportCommand extends ArchiveCommand.OnFolder {
  private static final String GALLERY = "html";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description = "A format of convert, or html.")
  String to = "";

  @Option(
      names = "--out-dir",
      required = true,
      paramLabel = "OUT",
      description = "The folder to write to.")
  Path outDir = Path.of("");

  @Option(
      names = "--strict",
      description =
          "Leave out, and exit with 3, whatever would be approximated or dropped. Not for html.")
  boolean strict;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "A gallery's title. The default is Puzzles.")
  @Nullable String title;

  @Option(
      names = "--no-solution",
      description = "Leave no trace of the answers, even in play links.")
  boolean noSolution;

  @Mixin PuzzleFilter filter = new PuzzleFilter();
  @Mixin OutputOptions writing = new OutputOptions();

  @Override
  public Integer call() throws IOException {
    Optional<Format> format =
        Named.find(Format.values(), to.toLowerCase(Locale.ROOT)).filter(Format::isWritable);
    if (format.isEmpty() && !to.equalsIgnoreCase(GALLERY)) {
      throw usage("Give --to html, or one of " + new ConvertCommand.Writable() + ".");
    }
    if (title != null && format.isPresent()) {
      throw usage("--title names a gallery. Give --to html, or change a puzzle's title with set.");
    }
    if (noSolution && writing.drawing().showsSolution()) {
      throw usage("Give either --with-solution or --no-solution.");
    }
    Archive archive = Archive.open(folder);
    if (Files.exists(outDir) && Files.isSameFile(outDir, folder)) {
      throw usage("Give an --out-dir other than the archive itself.");
    }
    if (format.equals(Optional.of(Format.JSON)) && archive.wouldHold(outDir)) {
      throw usage("Give an --out-dir outside the archive, which would take the files for its own.");
    }

    List<Listing.Entry> puzzles =
        entries(archive, filter.judgesRules()).stream().filter(entry -> !entry.isUnread()).toList();
    List<Listing.Entry> entries = checked(() -> filter.chosen(puzzles, console()));
    return status(
        format.isPresent() ? convert(archive, entries, format.get()) : gallery(archive, entries));
  }

  private int convert(Archive archive, List<Listing.Entry> entries, Format format)
      throws IOException {
    Intake intake = new NetworkOptions().intake(console());
    Edits edits =
        new Edits(Map.of(), /* writeRules= */ false, null, /* solve= */ false, noSolution);
    WriteOptions options = checked(() -> writing.optionsFor(List.of(format)));
    Conversion conversion = new Conversion(intake, edits, List.of(format), options, strict);
    List<String> names = entries.stream().flatMap(entry -> entry.files().stream()).toList();
    List<String> files =
        archive.names().stream().map(name -> folder.resolve(name).toString()).toList();
    BatchConversion batch =
        new BatchConversion(conversion, outDir, new InputFiles(files), console());
    batch.run(
        sink -> {
          for (String name : names) {
            sink.accept(Item.of(Archive.stemOf(name), name, archive.text(name)));
          }
        },
        console().out());
    return batch.status();
  }

  private int gallery(Archive archive, List<Listing.Entry> entries) throws IOException {
    Gallery gallery = new Gallery(archive, outDir, checked(this::gallerySettings));
    try (Tally tally = new Tally(console(), "Exporting", entries.size(), "exported")) {
      gallery.write(entries, tally);
      return tally.status();
    }
  }

  /** The paper is that of the PDFs alone. */
  private Gallery.Settings gallerySettings() throws IOException {
    PictureOptions drawing = writing.drawing();
    Gallery.Answers answers =
        drawing.showsSolution() ? Gallery.Answers.SHOWN : Gallery.Answers.CHECKED;
    return new Gallery.Settings(
        title == null || title.isBlank() ? "Puzzles" : title,
        noSolution ? Gallery.Answers.NONE : answers,
        drawing.withoutPage().withBoardOnly(true),
        drawing.onPage());
  }
}
