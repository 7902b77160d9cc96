package io.github.pangrid.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** What every command needs. */
abstract class Subcommand implements Callable<Integer> {
  static final String INPUT = "A link in single quotes, a file, or - for standard input.";

  @SuppressWarnings("NullAway.Init")
  @CommandLine.Spec
  private CommandLine.Model.CommandSpec spec;

  Console console() {
    return ((Main) spec.root().userObject()).console;
  }

  ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
