package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.link.TextInput;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a command reads its puzzles. */
final class InputOptions {
  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description = "Read this format instead of detecting it.")
  @Nullable Format from;

  @Option(
      names = "--no-infer",
      description = "Keep drawings as drawings, and recognise no meaning in them.")
  boolean noInfer;

  @Option(
      names = "--ruleset",
      paramLabel = "NAME",
      description = "Read it under rules that its text does not state: ${COMPLETION-CANDIDATES}.")
  @Nullable Ruleset ruleset;

  ReadOptions options() {
    ReadOptions options = ReadOptions.DEFAULTS.withInference(!noInfer);
    options = from == null ? options : options.withFormat(from);
    return ruleset == null ? options : options.withRuleset(ruleset);
  }

  /** Reads a link, a file or, for {@code -}, standard input, and prints its warnings. */
  Puzzle read(String input, Console console) throws IOException {
    return read(input, console, console::warn);
  }

  Puzzle read(String input, Console console, Consumer<Warning> warnings) throws IOException {
    if (!input.equals("-") && !isFile(input)) {
      if (input.matches("[^:?#=]{1,200}\\.(json|txt|jsonl)")) {
        throw new NoSuchFileException(input);
      }
      return Pangrid.read(input, options(), warnings);
    }
    try (InputStream source = open(input, console)) {
      return Pangrid.read(TextInput.readAll(source), options(), warnings);
    }
  }

  static InputStream open(String name, Console console) throws IOException {
    if (!name.equals("-") && Files.isDirectory(Path.of(name))) {
      throw new IOException(name + " is a folder, not a file");
    }
    return name.equals("-") ? console.in() : Files.newInputStream(Path.of(name));
  }

  private static boolean isFile(String name) {
    try {
      return !name.isEmpty() && Files.exists(Path.of(name));
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }
}
