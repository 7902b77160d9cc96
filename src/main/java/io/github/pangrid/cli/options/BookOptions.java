package io.github.pangrid.cli.options;

import io.github.pangrid.Booklet;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.TextInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The parts of a book, and how its pages are filled. */
public final class BookOptions {
  @Option(
      names = "--per-page",
      paramLabel = "N",
      description = "1 (the default), 2, 4 or 6 puzzles a page.")
  int perPage = 1;

  @Option(names = "--title", paramLabel = "TEXT", description = "Add a title page.")
  String title = "";

  @Option(
      names = "--header",
      paramLabel = "TEXT",
      description = "Put this line at the head of every page.")
  String header = "";

  @Option(
      names = "--intro",
      paramLabel = "FILE",
      description = "Add an introduction from a Markdown file.")
  @Nullable Path intro;

  @Option(names = "--contents", description = "Add a table of contents.")
  boolean contents;

  @Option(
      names = "--gutter",
      paramLabel = "LENGTH",
      converter = PictureOptions.Millimetres.class,
      description =
          "Set facing pages for a bound book, with so much more margin at the spine, such as 6mm.")
  @Nullable Double gutter;

  @Option(
      names = "--qr",
      description = "Give each puzzle a code that opens it online, for solving.")
  boolean qr;

  public Optional<Path> introFile() {
    return Optional.ofNullable(intro);
  }

  public Booklet booklet(WriteOptions drawing) throws IOException {
    Booklet booklet =
        Booklet.DEFAULTS
            .withOptions(drawing)
            .withPerPage(perPage)
            .withTitle(title)
            .withHeader(header)
            .withContents(contents)
            .withQrCodes(qr);
    booklet = gutter == null ? booklet : booklet.withGutter(gutter);
    return intro == null ? booklet : booklet.withIntro(TextInput.readAll(intro));
  }
}
