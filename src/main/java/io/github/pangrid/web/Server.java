package io.github.pangrid.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.codec.TextInput;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Errors;
import io.github.pangrid.report.internal.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the page to this computer alone. */
public final class Server implements AutoCloseable {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src"
          + " 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  private static final Set<String> FILES =
      Set.of(
          "index.html", "style.css", "icon.svg", "app.js", "page.js", "puzzle.js", "downloads.js");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "js", "text/javascript; charset=utf-8");
  private static final String JSON = "application/json; charset=utf-8";

  /**
   * So much of a body over the limit is still taken, so that its sender gets to read the refusal.
   */
  private static final long MOST_DRAINED = 64 << 20;

  private interface Route {
    JsonRow answer(String text, Query query) throws IOException;
  }

  private record Reply(int status, String type, String body) {
    static Reply of(int status, JsonRow row) {
      return new Reply(status, JSON, row + "\n");
    }

    static Reply refusal(int status, String error) {
      return of(status, new JsonRow().put("ok", false).put("error", error));
    }
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Api api;

  private final Set<String> hosts;

  /** Starts at once. Port 0 is any free one. */
  public Server(int port, Intake intake) throws IOException {
    // Otherwise each small reply waits 40 ms for an acknowledgement.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    api = new Api(intake);

    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    String suffix = port == 80 ? "" : ":" + server.getAddress().getPort();
    hosts = Set.of("127.0.0.1" + suffix, "localhost" + suffix);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = reply(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type());
      headers.set("Content-Security-Policy", POLICY);
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("Cache-Control", "no-store");
      byte[] body =
          exchange.getRequestMethod().equals("HEAD") ? new byte[0] : reply.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Reply reply(HttpExchange exchange) throws IOException {
    if (!isFromHere(exchange.getRequestHeaders())) {
      return Reply.refusal(403, "pangrid answers only its own page, at " + address());
    }
    String path = exchange.getRequestURI().getRawPath();
    String file = path.equals("/") ? "index.html" : path.substring(1);
    String type = FILES.contains(file) ? TYPES.get(file.substring(file.indexOf('.') + 1)) : null;
    Route route =
        switch (path) {
          case "/api/convert" -> api::convert;
          case "/api/info" -> api::info;
          case "/api/check" -> api::check;
          case "/api/list" -> (text, query) -> api.list(text);
          case "/api/print" -> api::print;
          default -> null;
        };
    if (route == null && type == null && !path.equals("/api/examples")) {
      return Reply.refusal(404, "there is no such route");
    }
    List<String> methods = route == null ? List.of("GET", "HEAD") : List.of("POST");
    if (!methods.contains(exchange.getRequestMethod())) {
      exchange.getResponseHeaders().set("Allow", String.join(", ", methods));
      return Reply.refusal(405, "this route takes " + methods.get(0));
    }
    if (route != null) {
      return answer(route, exchange);
    }
    return type == null
        ? Reply.of(200, api.examples())
        : new Reply(200, type, Resources.text(Server.class, file));
  }

  /**
   * A foreign Host is another site's name pointed at this computer; a foreign Origin is another
   * site's script.
   */
  private boolean isFromHere(Headers headers) {
    List<String> named = headers.getOrDefault("Host", List.of());
    return named.size() == 1
        && hosts.contains(named.get(0).toLowerCase(Locale.ROOT))
        && headers.getOrDefault("Origin", List.of()).stream()
            .allMatch(
                origin ->
                    origin.startsWith("http://")
                        && hosts.contains(origin.substring("http://".length())));
  }

  private static Reply answer(Route route, HttpExchange exchange) throws IOException {
    InputStream posted = exchange.getRequestBody();
    byte[] body = posted.readNBytes(Limit.INPUT_BYTES.maximum() + 1);
    if (body.length > Limit.INPUT_BYTES.maximum()) {
      long drained = 0;
      for (int count; drained < MOST_DRAINED && (count = posted.read(body)) > 0; ) {
        drained += count;
      }
      return Reply.refusal(413, Errors.describe(Limit.INPUT_BYTES.refusal()));
    }
    try {
      JsonRow row =
          route.answer(
              TextInput.readAll(new ByteArrayInputStream(body)).strip(),
              new Query(exchange.getRequestURI().getRawQuery()));
      return Reply.of(row.text("ok").equals("true") ? 200 : 422, row);
    } catch (PangridException e) {
      return Reply.refusal(422, Errors.describe(e));
    } catch (IllegalArgumentException e) {
      return Reply.refusal(400, String.valueOf(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError e) {
      return Reply.refusal(500, Errors.describe(e));
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
