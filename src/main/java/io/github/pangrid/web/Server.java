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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the page to this computer alone. */
public final class Server implements AutoCloseable {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src"
          + " 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  private static final Pattern FILE = Pattern.compile("/([a-z-]+\\.([a-z]+))");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "js", "text/javascript; charset=utf-8");
  private static final String JSON = "application/json; charset=utf-8";
  private static final String JSON_LINES = "application/jsonl";

  /**
   * So much of a body over the limit is still taken, so that its sender gets to read the refusal.
   */
  private static final long MOST_DRAINED = 64 << 20;

  private interface Route {
    JsonRow answer(Request request) throws IOException;
  }

  private record Answer(int status, JsonRow row) {
    Answer(int status, String error) {
      this(status, Refusals.row(error));
    }
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Route> routes;
  private final Set<String> hosts;

  /** Starts at once. Port 0 is any free one. */
  public Server(int port, Intake intake) throws IOException {
    // Otherwise each small reply waits 40 ms for an acknowledgement.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    routes = routes(intake);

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

  private static Map<String, Route> routes(Intake intake) {
    LargeJobs largeJobs = new LargeJobs();
    PuzzleRoutes puzzles = new PuzzleRoutes(intake, largeJobs);
    SolutionRoutes solutions = new SolutionRoutes(intake);
    BookRoutes books = new BookRoutes(intake, largeJobs);
    return Map.of(
        "/api/convert", puzzles::convert,
        "/api/info", puzzles::info,
        "/api/compare", new CompareRoute(intake)::compare,
        "/api/check", solutions::check,
        "/api/solve", solutions::solve,
        "/api/list", new ListRoute(intake)::list,
        "/api/print", books::print,
        "/api/book", books::book);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Security-Policy", POLICY);
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("Cache-Control", "no-store");
      if (isFromHere(exchange.getRequestHeaders())) {
        dispatch(exchange);
      } else {
        send(exchange, new Answer(403, "pangrid answers only its own page, at " + address()));
      }
    }
  }

  private void dispatch(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getRawPath();
    Route route = routes.get(path);
    Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
    String type =
        file.matches() && Server.class.getResource(file.group(1)) != null
            ? TYPES.get(file.group(2))
            : null;
    List<String> methods = route == null ? List.of("GET", "HEAD") : List.of("POST");
    if (route == null && type == null && !path.equals("/api/examples")) {
      send(exchange, new Answer(404, "there is no such route"));
    } else if (!methods.contains(exchange.getRequestMethod())) {
      exchange.getResponseHeaders().set("Allow", String.join(", ", methods));
      send(exchange, new Answer(405, "this route takes " + methods.get(0)));
    } else if (route != null) {
      post(route, exchange);
    } else if (type != null) {
      send(exchange, 200, type, Resources.text(Server.class, file.group(1)));
    } else {
      send(exchange, new Answer(200, Examples.all()));
    }
  }

  private static void send(HttpExchange exchange, Answer answer) throws IOException {
    send(exchange, answer.status(), JSON, answer.row() + "\n");
  }

  private static void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    exchange.getResponseBody().write(body);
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

  private static void post(Route route, HttpExchange exchange) throws IOException {
    InputStream posted = exchange.getRequestBody();
    byte[] body = posted.readNBytes(Limit.INPUT_BYTES.maximum() + 1);
    if (body.length > Limit.INPUT_BYTES.maximum()) {
      drain(posted, body);
      send(
          exchange,
          new Answer(
              413, "over the limit: the page takes at most 8 MiB at a time, so split the list"));
      return;
    }
    String query = exchange.getRequestURI().getRawQuery();
    if (exchange.getRequestHeaders().getOrDefault("Accept", List.of()).contains(JSON_LINES)) {
      exchange.getResponseHeaders().set("Content-Type", JSON_LINES);
      exchange.sendResponseHeaders(200, 0);
      LineStream lines = new LineStream(exchange.getResponseBody());
      lines.send(answer(route, body, query, lines).row());
    } else {
      send(exchange, answer(route, body, query, Progress.UNHEARD));
    }
  }

  private static void drain(InputStream rest, byte[] buffer) throws IOException {
    long drained = 0;
    for (int count; drained < MOST_DRAINED && (count = rest.read(buffer)) > 0; ) {
      drained += count;
    }
  }

  private static Answer answer(Route route, byte[] body, @Nullable String query, Progress progress)
      throws IOException {
    try {
      // Blank lines at the start stay, since lines are counted.
      String text = TextInput.readAll(new ByteArrayInputStream(body));
      JsonRow row = route.answer(new Request(text, Query.of(query), progress));
      return new Answer(row.text("ok").equals("true") ? 200 : 422, row);
    } catch (PangridException e) {
      return new Answer(422, Refusals.describe(e));
    } catch (IllegalArgumentException e) {
      return new Answer(400, String.valueOf(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError e) {
      return new Answer(500, Refusals.describe(e));
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
