package io.github.pangrid.cli.options;

import io.github.pangrid.Format;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.model.Cell;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a command writes single puzzles. */
public final class OutputOptions {
  @Option(
      names = "--edit",
      description = "Write a link for the tool's editor, with the solution on show.")
  boolean edit;

  @Option(
      names = "--verify",
      description = "Read each link back, and report any difference that no loss covers.")
  boolean verify;

  @Mixin PictureOptions drawing = new PictureOptions();

  @Option(
      names = "--trace",
      paramLabel = "CELL",
      description = "Fill the solution in, and draw the two cycles of a cell such as r6c1.")
  @Nullable Cell trace;

  @Option(names = "--outline-text", description = "Draw an SVG's letters as shapes.")
  boolean outlineText;

  @Option(
      names = "--dpi",
      paramLabel = "N",
      description = "A PNG's resolution. The default is 300.")
  @Nullable Integer dpi;

  @Option(
      names = "--width",
      paramLabel = "PIXELS",
      description = "A PNG's width, instead of its resolution.")
  @Nullable Integer width;

  public boolean isForEditor() {
    return edit;
  }

  public PictureOptions drawing() {
    return drawing;
  }

  public WriteOptions optionsFor(List<Format> targets) throws IOException {
    if (verify && targets.stream().noneMatch(Format::isLink)) {
      throw new IllegalArgumentException(
          "--verify reads links back: give a tool such as sudokupad with --to");
    }

    if (dpi != null && width != null) {
      throw new IllegalArgumentException("give either --dpi or --width");
    }
    WriteOptions options =
        drawing.options().withEditable(edit).withVerification(verify).withOutlinedText(outlineText);
    options = dpi == null ? options : options.withDpi(dpi);
    options = width == null ? options : options.withWidth(width);
    return trace == null ? options : options.withTrace(trace);
  }
}
