package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh, when the zip is built. */
public final class Completion {
  private Completion() {}

  public static void main(String[] arguments) throws IOException {
    Console silent =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintWriter(OutputStream.nullOutputStream(), false, UTF_8),
            Map.of(),
            false);
    Files.writeString(
        Path.of(arguments[0]),
        AutoComplete.bash("pangrid", Main.commandLine(new Main(silent), "")));
  }
}
