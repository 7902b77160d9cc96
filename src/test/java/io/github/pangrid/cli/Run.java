package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.codec.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** One run of the command line, inside this process. */
record Run(int status, String out, String err) {
  static Run of(String... arguments) {
    return withInput("", arguments);
  }

  static Run withInput(String input, String... arguments) {
    return in(Map.of("PANGRID_OFFLINE", "1", "PANGRID_CACHE", "target/no-cache"), input, arguments);
  }

  static Run in(Map<String, String> environment, String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    StringWriter err = new StringWriter();
    int status =
        Main.run(
            new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintWriter(err, true),
                environment,
                false),
            arguments);
    return new Run(status, out.toString(UTF_8), err.toString());
  }

  List<JsonNode> rows() {
    return out.lines().map(Json::parse).toList();
  }
}
