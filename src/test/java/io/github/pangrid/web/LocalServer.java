package io.github.pangrid.web;

import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.link.Network;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;

/** The local page's server, offline and on a free port, with a client for it. */
public final class LocalServer implements AutoCloseable {
  private final HttpClient client = HttpClient.newHttpClient();
  private final Server server;

  public LocalServer() throws IOException {
    Network offline = new Network(Map.of("PANGRID_CACHE", "target/no-cache"), true, Pangrid::read);
    server =
        new Server(
            0,
            new Intake(ReadOptions.DEFAULTS, offline, InputStream.nullInputStream(), note -> {}));
  }

  public String address() {
    return server.address();
  }

  public HttpResponse<String> get(String route) {
    return send(request(route));
  }

  public HttpResponse<String> post(String route, String body) {
    return send(request(route).POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  /** Asks for the lines of progress too. */
  HttpResponse<String> postForLines(String route, String body) {
    return send(
        request(route)
            .header("Accept", "application/jsonl")
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private HttpRequest.Builder request(String route) {
    return HttpRequest.newBuilder(URI.create(address() + route));
  }

  private HttpResponse<String> send(HttpRequest.Builder request) {
    return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
  }

  @Override
  public void close() {
    server.close();
  }
}
