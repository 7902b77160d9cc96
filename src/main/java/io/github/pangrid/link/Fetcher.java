package io.github.pangrid.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Asks servers politely, within limits of time and size. It follows no redirect itself. */
final class Fetcher {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
  private static final Duration PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
  private static final int TRIES = 3;

  /**
   * @param location of a redirect, as a whole link; empty for any other reply
   * @param target where TinyURL says that its link leads; empty if it does not say
   */
  record Reply(int status, String location, String target, String body) {
    static PangridException dead(String name) {
      return new PangridException(name + " is a dead link: its server has no such puzzle");
    }

    boolean isDead() {
      return status == 404 || status == 410;
    }

    /** The body, or an error that says why {@code name} gave none. */
    String requireBody(String name) {
      if (isDead()) {
        throw dead(name);
      }
      if (status / 100 != 2) {
        throw new PangridException(
            name
                + " is refused by its server (status "
                + status
                + "): try again later, or open it and copy the long link");
      }
      if (body.isBlank()) {
        throw new PangridException(name + " gets an empty answer from its server: try again later");
      }
      return body;
    }
  }

  private final String mirror;
  private final Proxies proxies;
  private final HttpClient client;
  private final Map<String, Instant> nextTurns = new HashMap<>();

  /**
   * @param mirror without a slash at its end; empty for none
   */
  Fetcher(String mirror, Map<String, String> environment) {
    this.mirror = mirror;
    proxies = new Proxies(environment);
    client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(proxies)
            .connectTimeout(TIME_LIMIT)
            .build();
  }

  /**
   * @param address a host and a path, without a scheme
   */
  Reply get(String address) {
    String host = address.substring(0, address.indexOf('/'));
    for (int tried = 1; ; tried++) {
      awaitTurn(host);
      ByteArrayOutputStream body = new ByteArrayOutputStream();
      HttpResponse<Void> response =
          send(host, URI.create((mirror.isEmpty() ? "https://" : mirror + "/") + address), body);
      int status = response.statusCode();
      HttpHeaders headers = response.headers();
      if (status != 429 && status < 500) {
        String location = status / 100 == 3 ? headers.firstValue("Location").orElse("") : "";
        String target = headers.firstValue("X-TinyURL-Target").orElse("");
        return new Reply(status, absolute(location, host), target, body.toString(UTF_8));
      }
      Duration wait =
          headers
              .firstValue("Retry-After")
              .flatMap(Fetcher::retryAfter)
              .orElse(PAUSE.multipliedBy(1L << tried));
      if (tried == TRIES || wait.compareTo(LONGEST_WAIT) > 0) {
        throw new PangridException(host + " is busy (status " + status + "): try again later");
      }
      nextTurn(host, wait, Duration.ZERO);
    }
  }

  private String absolute(String location, String host) {
    if (!mirror.isEmpty() && location.startsWith(mirror + "/")) {
      return "https:/" + location.substring(mirror.length());
    }
    if (location.startsWith("//")) {
      return "https:" + location;
    }
    return location.startsWith("/") ? "https://" + host + location : location;
  }

  private static Optional<Duration> retryAfter(String header) {
    try {
      return Optional.of(
          header.matches("\\d{1,15}")
              ? Duration.ofSeconds(Long.parseLong(header))
              : Duration.between(
                  Instant.now(),
                  ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant()));
    } catch (DateTimeParseException unreadable) {
      return Optional.empty();
    }
  }

  /** Books a host's next turn, no sooner than {@code wait} from now, and returns when it is. */
  private synchronized Instant nextTurn(String host, Duration wait, Duration length) {
    Instant turn =
        Collections.max(
            List.of(Instant.now().plus(wait), nextTurns.getOrDefault(host, Instant.MIN)));
    nextTurns.put(host, turn.plus(length));
    return turn;
  }

  private void awaitTurn(String host) {
    try {
      Instant turn = nextTurn(host, Duration.ZERO, PAUSE);
      Thread.sleep(Math.max(0, Duration.between(Instant.now(), turn).toMillis() + 1));
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  private HttpResponse<Void> send(String host, URI target, ByteArrayOutputStream body) {
    HttpRequest.Builder request = HttpRequest.newBuilder(target).header("User-Agent", "pangrid");
    proxies.authorization(target).ifPresent(login -> request.header("Proxy-Authorization", login));
    CompletableFuture<HttpResponse<Void>> reply =
        client.sendAsync(
            request.build(),
            HttpResponse.BodyHandlers.ofByteArrayConsumer(
                chunk -> {
                  chunk.ifPresent(body::writeBytes);
                  Limit.INPUT_BYTES.check(body.size());
                }));
    try {
      return reply.get(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException e) {
      Limit.INPUT_BYTES.check(body.size());
      boolean slow = e instanceof TimeoutException || e.getCause() instanceof HttpTimeoutException;
      throw new PangridException(
          slow
              ? host + " did not answer within " + TIME_LIMIT.toSeconds() + " s: try again later"
              : host + " cannot be reached: check the network and the proxy settings",
          e);
    } catch (InterruptedException e) {
      throw interrupted(e);
    } finally {
      reply.cancel(true);
    }
  }

  private static PangridException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new PangridException("interrupted", cause);
  }
}
