package io.github.pangrid.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.batch.Intake;
import io.github.pangrid.cli.options.NetworkOptions;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.web.Server;
import java.io.IOException;
import java.net.BindException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Starts a page on this computer, for converting and printing without a terminal.")
final class ServeCommand extends Subcommand {
  private static final int USUAL_PORT = 7264;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The default is 7264, or any free port if that is taken. 0 is any free port.")
  @Nullable Integer port;

  @Option(names = "--no-open", description = "Do not open a browser.")
  boolean noOpen;

  @Mixin NetworkOptions network = new NetworkOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Server server = checked(this::started)) {
      console().print(server.address());
      console().out().flush();
      console().note("pangrid is running. Press Ctrl+C to stop it.");
      if (!noOpen) {
        open(server.address());
      }
      new CountDownLatch(1).await();
    }
    return Exit.DONE;
  }

  private Server started() throws IOException {
    Intake intake = network.intake(console());
    try {
      return new Server(requireNonNullElse(port, USUAL_PORT), intake);
    } catch (BindException e) {
      if (port != null) {
        throw new IOException("port " + port + " cannot be used: " + e.getMessage(), e);
      }
      return new Server(0, intake);
    }
  }

  /** The command that opens a browser; empty where there is no desktop. */
  private List<String> openerOf(String address) {
    String system = System.getProperty("os.name");
    if (system.startsWith("Mac")) {
      return List.of("open", address);
    } else if (system.startsWith("Windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", address);
    }
    boolean desktop =
        Stream.of("DISPLAY", "WAYLAND_DISPLAY").anyMatch(console().environment()::containsKey);
    return desktop ? List.of("xdg-open", address) : List.of();
  }

  private void open(String address) {
    List<String> opener = openerOf(address);
    try {
      if (!opener.isEmpty()) {
        new ProcessBuilder(opener)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
      }
    } catch (IOException noOpener) {
      console().note("Open that address in a browser.");
    }
  }
}
