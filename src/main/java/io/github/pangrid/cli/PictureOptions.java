package io.github.pangrid.cli;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.Format;
import io.github.pangrid.WriteOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How a command draws its puzzles. */
final class PictureOptions {
  static final Set<Format> FORMATS = Set.of(Format.SVG, Format.PNG, Format.PDF);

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
      converter = PaperSize.Converter.class,
      completionCandidates = PaperSize.Names.class,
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
    private static final Map<String, Double> UNITS =
        Map.of("", 1.0, "mm", 1.0, "cm", 10.0, "in", 25.4, "pt", 25.4 / 72);

    @Override
    public Double convert(String text) {
      Matcher length =
          Pattern.compile("(\\d*[.,]?\\d+) ?(mm|cm|in|pt|)").matcher(text.toLowerCase(Locale.ROOT));
      if (!length.matches()) {
        throw new TypeConversionException("'" + text + "' is no length such as 12mm");
      }
      return Double.parseDouble(length.group(1).replace(',', '.'))
          * requireNonNull(UNITS.get(length.group(2)));
    }
  }

  WriteOptions options() throws IOException {
    WriteOptions options =
        WriteOptions.DEFAULTS
            .withSolutionShown(withSolution)
            .withBoardOnly(boardOnly)
            .withFogRevealed(revealFog)
            .withMonochrome(ink == Ink.BW)
            .withUniformLook(look == Look.UNIFORM)
            .withTransparentGround(transparent);
    options = paper == null ? options : options.withPaper(paper.width(), paper.height());
    options = margin == null ? options : options.withMargin(margin);
    options = cellSize == null ? options : options.withCellSize(cellSize);
    for (Path font : fonts) {
      options = options.withFont(font);
    }
    return options;
  }
}
