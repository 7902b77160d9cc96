package io.github.pangrid.cli;

import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.report.internal.Resources;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
    name = "schema",
    description = "Prints the JSON Schema of a puzzle file, for editors and validators.",
    footer = {"%nExample:", "  pangrid schema > puzzle.schema.json"})
final class SchemaCommand extends Subcommand {
  /** The build copies it from {@code schemas/}. */
  private static final String SCHEMA = "/io/github/pangrid/format/json/puzzle-1.schema.json";

  @Override
  public Integer call() throws IOException {
    console().out().write(Resources.bytes(SchemaCommand.class, SCHEMA));
    return Exit.DONE;
  }
}
