package io.github.pangrid.bench;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.link.Network;
import io.github.pangrid.web.Server;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/**
 * Eight clients make 5,000 mixed requests of a server in this process. A tenth are bad, and every
 * answer is checked against the library's.
 */
public final class ServerBenchmark {
  private static final int ROUNDS = 5;
  private static final int REQUESTS = 1000;
  private static final List<Format> FORMATS =
      List.of(Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD, Format.SVG, Format.PDF);
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  /**
   * @param field of the answer, which must hold {@code expected}
   */
  private record Request(String route, String body, int status, String field, String expected) {}

  private record Answer(double milliseconds, int status, boolean right) {}

  private ServerBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    List<Request> requests = IntStream.range(0, 200).mapToObj(ServerBenchmark::request).toList();
    List<Answer> answers = new ArrayList<>();
    List<Long> heaps = new ArrayList<>();
    ExecutorService clients = Executors.newFixedThreadPool(8);
    try (Server server =
        new Server(
            0,
            new Intake(
                ReadOptions.DEFAULTS,
                new Network(Map.of(), true, Pangrid::read),
                InputStream.nullInputStream(),
                note -> {}))) {
      for (int round = 0; round < ROUNDS; round++) {
        for (Future<Answer> answer :
            clients.invokeAll(
                IntStream.range(0, REQUESTS)
                    .<Callable<Answer>>mapToObj(
                        i -> () -> ask(server, requests.get(i % requests.size())))
                    .toList())) {
          answers.add(answer.get());
        }
        System.gc();
        heaps.add((Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
      }
    } finally {
      clients.shutdown();
    }
    List<Double> times = answers.stream().map(Answer::milliseconds).sorted().toList();
    Launcher.print(
        "%,d requests: %d wrong, %d with a 5xx; median %.0f ms, 99th percentile %.0f ms; heap after"
            + " each thousand, in MiB: %s",
        answers.size(),
        answers.stream().filter(answer -> !answer.right()).count(),
        answers.stream().filter(answer -> answer.status() >= 500).count(),
        times.get(times.size() / 2),
        times.get(times.size() * 99 / 100),
        heaps);
  }

  private static Request request(int number) {
    String link = Boards.link(number);
    Format format = FORMATS.get(number / 10 % FORMATS.size());
    if (number % 10 == 0) {
      return number % 20 == 0
          ? new Request("convert?to=penpa", link.substring(0, 300), 422, "error", "cut short")
          : new Request("convert?to=doc", link, 400, "error", "must be one of");
    }
    if (number % 10 <= 2) {
      return new Request("info", link, 200, "title", "Board " + number);
    }
    Output output = Pangrid.write(Pangrid.read(link), format);
    return new Request(
        "convert?to=" + format,
        link,
        200,
        "output",
        format.isText() ? output.text() : Base64.getEncoder().encodeToString(output.bytes()));
  }

  private static Answer ask(Server server, Request request)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    HttpResponse<String> reply =
        CLIENT.send(
            HttpRequest.newBuilder(URI.create(server.address() + "api/" + request.route()))
                .POST(HttpRequest.BodyPublishers.ofString(request.body()))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    return new Answer(
        (System.nanoTime() - start) / 1e6,
        reply.statusCode(),
        reply.statusCode() == request.status()
            && JsonRow.parse(reply.body()).text(request.field()).contains(request.expected()));
  }
}
