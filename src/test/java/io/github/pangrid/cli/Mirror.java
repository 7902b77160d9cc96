package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server on loopback that stands in for every host. */
final class Mirror implements AutoCloseable {
  final List<String> requests = new CopyOnWriteArrayList<>();
  private final Map<String, Deque<Reply>> replies = new ConcurrentHashMap<>();
  private final HttpServer server;
  private final Path cache;

  private record Reply(int status, Map<String, String> headers, String body) {}

  Mirror(Path cache) throws IOException {
    this.cache = cache;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Replies to one address are given in turn, and the last one for ever. */
  void reply(String address, int status, String header, String value, String body) {
    reply(address, status, Map.of(header, value), body);
  }

  void reply(String address, int status, Map<String, String> headers, String body) {
    replies
        .computeIfAbsent("/" + address, unused -> new ArrayDeque<>())
        .add(new Reply(status, headers, body));
  }

  void serve(String address, String body) {
    reply(address, 200, "Content-Type", "text/html", body);
  }

  void redirect(String address, String target) {
    reply(address, 301, "Location", target, "");
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      requests.add(exchange.getRequestURI().toString());
      Deque<Reply> turns =
          replies.getOrDefault(
              exchange.getRequestURI().toString(),
              new ArrayDeque<>(List.of(new Reply(404, Map.of(), ""))));
      Reply reply = turns.size() > 1 ? turns.remove() : turns.element();
      reply.headers().forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(reply.status(), 0);
      exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
    }
  }

  Run run(String... arguments) {
    return Run.in(
        Map.of("PANGRID_MIRROR", address(), "PANGRID_CACHE", cache.toString()), "", arguments);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
