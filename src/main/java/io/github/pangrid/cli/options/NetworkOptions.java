package io.github.pangrid.cli.options;

import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.link.Network;
import picocli.CommandLine.Option;

/** Whether a command may resolve short links. */
public final class NetworkOptions {
  @Option(names = "--offline", description = "Never use the network, even for a short link.")
  boolean offline;

  public Intake intake(Console console) {
    return intake(ReadOptions.DEFAULTS, console);
  }

  Intake intake(ReadOptions options, Console console) {
    ReadOptions trial = ReadOptions.DEFAULTS.withInference(false);
    Network network =
        new Network(
            console.environment(), offline, link -> Pangrid.read(link, trial, warning -> {}));
    return new Intake(options, network, console.in(), console::note);
  }
}
