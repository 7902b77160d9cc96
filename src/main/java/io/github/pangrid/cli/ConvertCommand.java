package io.github.pangrid.cli;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.archive.WholeFile;
import io.github.pangrid.batch.Edits;
import io.github.pangrid.batch.Formats;
import io.github.pangrid.batch.Item;
import io.github.pangrid.cli.options.EditOptions;
import io.github.pangrid.cli.options.InputOptions;
import io.github.pangrid.cli.options.OutputOptions;
import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.LossLines;
import io.github.pangrid.codec.TextInput;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.HiddenClues;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "convert",
    description = "Converts a puzzle, or with --batch many, and reports every loss.",
    footer = {
      "%nExamples:",
      "  pangrid convert 'https://f-puzzles.com/?load=N4Ig...' -o puzzle.svg",
      "  pangrid convert puzzle.json --to sudokupad --strict",
      "  pangrid convert puzzle.json --to fpuzzles,penpa,sudokupad --solution 1234341221434321",
      "  pangrid convert --batch links.txt --to json --out-dir puzzles"
    })
final class ConvertCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
  @Nullable String input;

  @Option(
      names = "--to",
      completionCandidates = Writable.class,
      split = ",",
      paramLabel = "FORMAT",
      description =
          "One or more of: ${COMPLETION-CANDIDATES}. The default is json, or what -o's extension"
              + " names.")
  List<Format> to = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file instead of standard output.")
  @Nullable Path output;

  @Option(names = "--strict", description = STRICT)
  boolean strict;

  @Option(
      names = "--batch",
      paramLabel = "FILE",
      description =
          "Convert a list or spreadsheet of links, a web page, or JSON Lines with id and link or"
              + " puzzle.")
  @Nullable String batch;

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      description = "With --batch, write each result to DIR/<id>.<extension>.")
  @Nullable Path outDir;

  @Mixin InputOptions reading = new InputOptions();

  @Mixin EditOptions editing = new EditOptions();

  @Mixin OutputOptions writing = new OutputOptions();

  static final class Writable implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Formats.writable().stream().map(Format::id).iterator();
    }

    @Override
    public String toString() {
      return String.join(", ", this);
    }
  }

  /**
   * The commonest call, {@code convert INPUT --to FORMAT}, in which nothing can be wrong usage. It
   * is spared picocli, which takes a quarter of one link's time.
   */
  static Optional<ConvertCommand> ofPlain(Console console, String... arguments) {
    if (arguments.length != 4
        || !arguments[0].equals("convert")
        || (arguments[1].startsWith("-") && arguments[1].length() > 1)
        || !arguments[2].equals("--to")) {
      return Optional.empty();
    }
    Optional<Format> format = Named.find(Format.values(), arguments[3]);
    if (format.isEmpty() || !format.get().isText() || !format.get().isWritable()) {
      return Optional.empty();
    }
    ConvertCommand command = new ConvertCommand();
    command.ownConsole = console;
    command.input = arguments[1];
    command.to.add(format.get());
    return Optional.of(command);
  }

  @Override
  public Integer call() throws IOException {
    Edits edits = checked(editing::edits);
    List<Format> targets = targets();
    WriteOptions options = checked(() -> writing.optionsFor(targets));
    Conversion conversion =
        new Conversion(
            editing.withRules(reading.intake(console())), edits, targets, options, strict);
    if (batch != null && input == null) {
      return convertAll(batch, conversion);
    }
    if (input == null || batch != null || outDir != null) {
      throw usage(
          input == null
              ? "Give an INPUT, or a list with --batch."
              : "Give either an INPUT, or --batch and its --out-dir.");
    }
    requireFileFor(targets.get(0), output);
    InputFiles inputs = new InputFiles(List.of(input));
    if (Formats.PICTURES.contains(targets.get(0))) {
      requirePlaceForPicture(output, inputs);
    }
    return convert(input, conversion, inputs.contain(output));
  }

  private int convertAll(String list, Conversion conversion) throws IOException {
    if (outDir == null && !conversion.targets().stream().allMatch(Format::isText)) {
      throw usage("A batch of PNG or PDF files needs an --out-dir.");
    }
    InputFiles inputs = new InputFiles(List.of(list));
    requireApart(output, inputs);
    BatchConversion many = new BatchConversion(conversion, outDir, inputs, console());
    BatchConversion.Items items = sink -> conversion.intake().eachInFile(list, whileWanted(sink));
    if (output == null) {
      many.run(items, console().out());
    } else {
      WholeFile.write(output, out -> many.run(items, out));
    }
    return many.status();
  }

  /** A batch that makes nothing but rows stops when nobody reads them. */
  private Item.Sink whileWanted(Item.Sink sink) {
    return item -> {
      if (outDir == null) {
        console().out().requireOpen();
      }
      sink.accept(item);
    };
  }

  private List<Format> targets() {
    if (!to.stream().allMatch(Format::isWritable)) {
      throw usage("Give --to one of " + new Writable() + ".");
    }
    if (to.size() > 1 && batch == null && !to.stream().allMatch(ConvertCommand::isAddress)) {
      throw usage("Only links can be written several at a time.");
    }
    if (!to.isEmpty()) {
      return to.stream().distinct().toList();
    } else if (output == null || batch != null) {
      return List.of(Format.JSON);
    }
    String name = output.toString().toLowerCase(Locale.ROOT);
    return List.of(
        Arrays.stream(Format.values())
            .filter(format -> name.endsWith("." + format.id()))
            .findFirst()
            .orElseThrow(() -> usage("The name " + output + " implies no format: give --to.")));
  }

  /** Whether the output is one line to open in a browser, if only for a solving program. */
  private static boolean isAddress(Format format) {
    return format.isLink() || format == Format.ISS;
  }

  private static boolean showsRules(Format format) {
    return format.isLink() || Formats.PICTURES.contains(format);
  }

  private int convert(String source, Conversion conversion, boolean inPlace) throws IOException {
    Console console = console();
    List<Warning> warnings = new ArrayList<>();
    Puzzle read = conversion.intake().readOne(source, warnings::add);
    warnings.forEach(console::warn);
    Puzzle puzzle = conversion.edits().applied(read, console::warn);
    boolean whole = warnings.stream().noneMatch(warning -> warning.what().equals("page"));
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    int status = Exit.DONE;
    for (Format format : conversion.targets()) {
      try {
        Output written = Pangrid.write(puzzle, format, conversion.writing());
        report(format, written, puzzle, warnings);
        status = conversion.refuses(written) ? Exit.LOSSES : status;
        whole &= !inPlace || keepsAll(format, written);
        results.write(written.bytes());
      } catch (PangridException refusal) {
        if (conversion.targets().size() == 1) {
          throw refusal;
        }
        console.note(format + ": " + refusal.getMessage());
        status = status == Exit.DONE ? Exit.FAILED : status;
      }
    }
    if (results.size() > 0 && conversion.targets().stream().anyMatch(ConvertCommand::showsRules)) {
      HiddenClues.in(puzzle).forEach(console::warn);
      if (new MissingRules(puzzle).any()) {
        console.note(RULES_MISSING);
      }
    }
    if (status == Exit.LOSSES) {
      console.note(NOT_WRITTEN);
    } else if (inPlace && (!whole || status != Exit.DONE)) {
      throw new PangridException(
          output
              + " is the input, and what is left out above would be gone for good: give -o another"
              + " name");
    } else if (results.size() > 0) {
      deliver(results.toByteArray(), output);
    }
    return status;
  }

  private void report(Format format, Output written, Puzzle puzzle, List<Warning> printed) {
    if (isAddress(format)) {
      console().note(LossLines.summary(format, written));
    }
    for (String line : LossLines.of(written.losses(), format, printed)) {
      console().note((isAddress(format) ? "  " : "") + line);
    }
    if (format == Format.SUDOKUMAKER
        && written.answerCheck() == AnswerCheck.GONE
        && !writing.isForEditor()
        && !puzzle.solution().digits().isEmpty()) {
      console().note("  Use --edit for a link that holds the answer.");
    }
  }

  private static boolean isLasting(Loss loss) {
    return loss.kind() == Loss.Kind.DROPPED
        || Named.find(Metadata.Field.values(), loss.what()).isPresent();
  }

  /** A puzzle file goes on reporting what its link could not give, and loses nothing by that. */
  private boolean keepsAll(Format format, Output written) throws IOException {
    boolean lacksAnswer = written.answerCheck() == AnswerCheck.GONE;
    return (!lacksAnswer && written.losses().stream().noneMatch(ConvertCommand::isLasting))
        || (format == Format.JSON
            && TextInput.readAll(requireNonNull(output)).contains("\"unread\""));
  }
}
