package io.github.pangrid.cli;

import io.github.pangrid.ReadOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.link.Network;
import picocli.CommandLine.Option;

/** Whether a command may resolve short links. */
final class NetworkOptions {
  @Option(names = "--offline", description = "Never use the network, even for a short link.")
  boolean offline;

  Intake intake(ReadOptions options, Console console) {
    return new Intake(
        options, new Network(console.environment(), offline), console.in(), console::note);
  }
}
