package io.github.pangrid.cli;

import io.github.pangrid.cli.terminal.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh, when the zip is built. */
public final class Completion {
  private Completion() {}

  public static void main(String[] arguments) throws IOException {
    Console silent =
        new Console(System.in, System.out, new PrintWriter(Writer.nullWriter()), Map.of(), false);
    Files.writeString(
        Path.of(arguments[0]),
        AutoComplete.bash("pangrid", Main.commandLine(new Main(silent), "")));
  }
}
