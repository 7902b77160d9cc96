package io.github.pangrid.cli.options;

import io.github.pangrid.Paper;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.PaperSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How a command draws its puzzles. */
public final class PictureOptions {
  enum Ink {
    COLOR,
    BW
  }

  enum Look {
    ORIGINAL,
    UNIFORM
  }

  @Option(
      names = "--paper",
      paramLabel = "SIZE",
      converter = Sides.class,
      completionCandidates = PaperNames.class,
      description =
          "Fill a page of this size: ${COMPLETION-CANDIDATES}, or any such as 6x9in or 297x210mm.")
  @Nullable PaperSize paper;

  @Option(
      names = "--margin",
      paramLabel = "LENGTH",
      converter = Millimetres.class,
      description = "Leave so much blank on every side, such as 15mm.")
  @Nullable Double margin;

  @Option(
      names = "--look",
      paramLabel = "original|uniform",
      description =
          "With uniform, every tool's frames, digits and known clues get one house style.")
  Look look = Look.ORIGINAL;

  @Option(
      names = "--cell-size",
      paramLabel = "LENGTH",
      converter = Millimetres.class,
      description = "Draw at a fixed scale, such as 12mm, 1.5cm, 0.5in or 36pt.")
  @Nullable Double cellSize;

  @Option(names = "--board-only", description = "Leave out the title, the author and the rules.")
  boolean boardOnly;

  @Option(
      names = "--with-solution",
      description = "Fill the solution in. A booklet gets its solutions at the back.")
  boolean withSolution;

  @Option(names = "--reveal-fog", description = "Draw the clues that fog hides.")
  boolean revealFog;

  @Option(
      names = "--ink",
      paramLabel = "color|bw",
      description = "With bw, patterns and a legend take the place of colours.")
  Ink ink = Ink.COLOR;

  @Option(
      names = "--transparent",
      description = "Leave the white ground out of an SVG or a PNG. A PDF has none.")
  boolean transparent;

  @Option(
      names = "--font",
      paramLabel = "FILE",
      description =
          "A TrueType or OpenType font for letters that DejaVu Sans lacks. May be repeated.")
  List<Path> fonts = new ArrayList<>();

  static final class Millimetres implements CommandLine.ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return PaperSize.millimetres(text)
          .orElseThrow(
              () -> new TypeConversionException("'" + text + "' is no length such as 12mm"));
    }
  }

  static final class Sides implements CommandLine.ITypeConverter<PaperSize> {
    @Override
    public PaperSize convert(String text) {
      String refusal =
          "'%s' is neither a size such as 6x9in or 170x240mm, nor one of %s"
              .formatted(text, String.join(", ", PaperSize.names()));
      return PaperSize.parse(text).orElseThrow(() -> new TypeConversionException(refusal));
    }
  }

  static final class PaperNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return PaperSize.names().iterator();
    }
  }

  public boolean showsSolution() {
    return withSolution;
  }

  public WriteOptions options() throws IOException {
    WriteOptions options = withoutPage();
    options = paper == null ? options : options.withPaper(paper.width(), paper.height());
    return margin == null ? options : options.withMargin(margin);
  }

  /** On A4, unless another paper was chosen. */
  public WriteOptions onPage() throws IOException {
    return paper == null ? options().withPaper(Paper.A4) : options();
  }

  /** All but the paper and its margin. */
  public WriteOptions withoutPage() throws IOException {
    WriteOptions options =
        WriteOptions.DEFAULTS
            .withSolutionShown(withSolution)
            .withBoardOnly(boardOnly)
            .withFogRevealed(revealFog)
            .withMonochrome(ink == Ink.BW)
            .withUniformLook(look == Look.UNIFORM)
            .withTransparentGround(transparent);
    options = cellSize == null ? options : options.withCellSize(cellSize);
    for (Path font : fonts) {
      options = options.withFont(font);
    }
    return options;
  }
}
