package io.github.pangrid.cli.options;

import io.github.pangrid.Format;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.model.Ruleset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a command reads its puzzles. */
public final class InputOptions {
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

  @Option(
      names = "--genre",
      paramLabel = "NAME",
      converter = GenreName.class,
      description =
          "Read a drawing as this genre, such as yajilin, and skip a list's other genres.")
  @Nullable String genre;

  @Mixin NetworkOptions network = new NetworkOptions();

  public Intake intake(Console console) {
    ReadOptions options = ReadOptions.DEFAULTS.withInference(!noInfer);
    options = from == null ? options : options.withFormat(from);

    Intake intake =
        network.intake(ruleset == null ? options : options.withRuleset(ruleset), console);
    return genre == null ? intake : intake.withGenre(genre);
  }

  /** Whether a puzzle file is read just as an archive reads it. */
  public boolean takesFilesAsStored() {
    return from == null && ruleset == null && genre == null;
  }
}
