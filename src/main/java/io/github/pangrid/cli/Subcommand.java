package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.archive.WholeFile;
import io.github.pangrid.cli.terminal.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** What every command needs. */
@CommandLine.Command(sortOptions = false)
abstract class Subcommand implements Callable<Integer> {
  static final String INPUT = "A link in single quotes, a file, or - for standard input.";
  static final String STRICT =
      "Write nothing, and exit with 3, if anything would be approximated or dropped.";

  static final String RULES_MISSING =
      "The rules do not explain every clue: --write-rules adds the sentences that a solver needs.";

  static final String NOT_WRITTEN =
      "pangrid: nothing is written, because of --strict and the losses above.";

  /** Makes something from the options. */
  interface Setup<T> {
    T make() throws IOException;
  }

  @SuppressWarnings("NullAway.Init")
  @CommandLine.Spec
  private CommandLine.Model.CommandSpec spec;

  /** Set where a command runs without picocli. */
  @Nullable Console ownConsole;

  Console console() {
    return ownConsole != null ? ownConsole : ((Main) spec.root().userObject()).console;
  }

  /** A value that the library refuses is wrong usage. */
  <T> T checked(Setup<T> setup) throws IOException {
    try {
      return setup.make();
    } catch (IllegalArgumentException e) {
      throw usage(String.valueOf(e.getMessage()));
    }
  }

  void requireFileFor(Format format, @Nullable Path output) {
    if (output == null && !format.isText() && console().terminal()) {
      throw usage("A " + format.displayName() + " would garble the terminal: give -o FILE.");
    }
  }

  void requireApart(@Nullable Path output, InputFiles inputs) throws IOException {
    if (inputs.contain(output)) {
      throw usage(output + " is an input, and would be destroyed: give -o another name.");
    }
  }

  /** A picture never takes the place of what may be a puzzle. */
  void requirePlaceForPicture(@Nullable Path output, InputFiles inputs) throws IOException {
    requireApart(output, inputs);
    if (InputFiles.isNoPicture(output)) {
      throw usage(
          output
              + " is no picture, and would be destroyed: put the output's name after -o, or delete"
              + " that file.");
    }
  }

  void deliver(byte[] result, @Nullable Path output) throws IOException {
    if (output == null) {
      console().out().write(result);
    } else {
      WholeFile.write(output, result);
    }
  }

  ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
