package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import io.github.pangrid.report.Limit;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ServerTest {
  private static final String LINK = Samples.text(Path.of("fixtures/fog/sudokupad.txt"));
  private static LocalServer server;

  @BeforeAll
  static void start() throws IOException {
    server = new LocalServer();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void convertAnswersWithABatchRow() {
    JsonNode row =
        Json.parse(server.post("api/convert?to=penpa&title=a+%26+b", "look: " + LINK).body());
    assertThat(row.propertyNames())
        .containsExactly("id", "ok", "to", "output", "answerCheck", "losses", "warnings");
    assertThat(row.at("/losses/0/what").asString()).isEqualTo("fog");
    assertThat(Pangrid.read(row.path("output").asString()).metadata().title()).isEqualTo("a & b");
  }

  @ParameterizedTest
  @CsvSource({
    "api/convert?to=penpa, oops, 422, neither",
    "api/convert, fixtures/classic/puzzle.json, 422, neither",
    "api/print, fixtures/classic, 422, no puzzle",
    "api/convert?to=doc, x, 400, must be one of",
    "api/convert?papre=a4, x, 400, papre",
    "api/check, 1..............., 422, no solution",
    "api/compare?to=svg, x, 400, must be one of",
    "api/convert?paper=huge, x, 400, 6x9in",
    "nothing.js, x, 404, no such route",
    "Server.class, x, 404, no such route",
    "api/nothing, x, 404, no such route",
    "style.css, x, 405, GET"
  })
  void aBadRequestIsRefusedWithItsCause(String route, String body, int status, String cause) {
    HttpResponse<String> reply = server.post(route, body);
    assertThat(reply.statusCode()).isEqualTo(status);
    assertThat(Json.parse(reply.body()).path("error").asString()).contains(cause);
  }

  @Test
  void thePageTakesTheSizesOfTheCommandLine() {
    String reply = server.post("api/convert?to=svg&paper=A3&margin=1.5cm", LINK).body();
    assertThat(Json.parse(reply).path("output").asString())
        .contains("width=\"297mm\"", "height=\"420mm\"");
  }

  @Test
  void aBodyOverTheLimitIsRefused() {
    assertThat(
            server
                .post("api/convert", " ".repeat(Limit.INPUT_BYTES.maximum() - LINK.length()) + LINK)
                .statusCode())
        .isEqualTo(200);
    assertThat(
            server.post("api/convert", " ".repeat(Limit.INPUT_BYTES.maximum()) + LINK).statusCode())
        .isEqualTo(413);
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:PORT, '', 200",
    "127.0.0.1:PORT, http://127.0.0.1:PORT, 200",
    "example.org:PORT, '', 403",
    "127.0.0.1:PORT, https://example.org, 403",
    "127.0.0.1:PORT, null, 403",
    "127.0.0.1:PORT, http://127.0.0.1:1, 403"
  })
  void onlyItsOwnHostAndOriginAreAnswered(String host, String origin, int status)
      throws IOException {
    int port = URI.create(server.address()).getPort();
    String request =
        "GET / HTTP/1.1\r\nHost: "
            + host
            + (origin.isEmpty() ? "" : "\r\nOrigin: " + origin)
            + "\r\nConnection: close\r\n\r\n";
    try (Socket socket = new Socket("127.0.0.1", port)) {
      socket
          .getOutputStream()
          .write(request.replace("PORT", Integer.toString(port)).getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status)
          .contains("default-src 'none'");
    }
  }
}
