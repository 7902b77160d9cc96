package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Format;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes items into an archive. A link that cannot be read yet is kept for a later run. */
public final class Adding implements AutoCloseable {
  /**
   * Three times the longest real link. A longer text that cannot be read is no link worth keeping.
   */
  private static final int LONGEST_KEPT = 100_000;

  private final Archive archive;
  private final Intake intake;
  private final String today = LocalDate.now(ZoneId.systemDefault()).toString();
  private final InOrder<Ledger.Work<Result>> jobs;

  /** Each result is passed on only once its puzzle is safely stored. */
  public Adding(Archive archive, Intake intake, InOrder.Sink<Result> results) {
    this.archive = archive;
    this.intake = intake;
    jobs = new InOrder<>(lastStep -> results.accept(lastStep.run()));
  }

  public void add(Item item) throws IOException {
    String digest = digestOf(item);
    Optional<String> stored = item.error().isEmpty() ? archive.holding(digest) : Optional.empty();
    StringBuilder resolved = new StringBuilder();
    jobs.submit(
        item.input().length(),
        () ->
            stored.isPresent()
                ? present(item, digest, stored.get())
                : prepared(item, digest, resolved::append),
        failure -> () -> failed(item, digest, resolved.toString(), Errors.describe(failure)));
  }

  private Ledger.Work<Result> present(Item item, String digest, String name) {
    return () -> done(item, digest, new Archive.Stored(Archive.Outcome.PRESENT, name), List.of());
  }

  private Ledger.Work<Result> prepared(Item item, String digest, Consumer<String> resolved) {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = intake.read(item, warnings::add, resolved);
    List<Source> found =
        puzzle.sources().isEmpty() ? List.of(new Source(Format.JSON.id(), "")) : puzzle.sources();
    List<Source> sources = found.stream().map(this::dated).toList();
    boolean edited = Pasted.json(item.input()).isPresent() && !Refresh.agreesWithItsLinks(puzzle);
    Archive.Candidate candidate =
        Archive.Candidate.of(
            puzzle.toBuilder().sources(sources).build(),
            digest,
            edited ? Ledger.State.EDITED : Ledger.State.READ);
    return () ->
        done(item, digest, archive.ledger().locked(() -> archive.add(candidate)), warnings);
  }

  private Source dated(Source source) {
    String added = source.added().isEmpty() ? today : source.added();
    return new Source(source.format(), source.link(), source.resolved(), source.page(), added);
  }

  private Result done(Item item, String digest, Archive.Stored stored, List<Warning> warnings)
      throws IOException {
    Files.deleteIfExists(unread(digest));
    return new Result(stored.outcome().id(), false, item.place(), stored.name(), warnings);
  }

  private Result failed(Item item, String digest, String resolved, String reason)
      throws IOException {
    if (item.input().length() > LONGEST_KEPT
        || Pasted.json(item.input()).isPresent()
        || Pasted.links(item.input()).stream().noneMatch(Pasted.Found::isPuzzle)) {
      return Result.failure("failed", item.place(), reason);
    }
    Path file = unread(digest);
    if (!Files.exists(file) || !resolved.isEmpty()) {
      JsonRow link = resolved.isEmpty() ? item.row() : item.row().put("resolved", resolved);
      byte[] row = (link.put("error", reason) + "\n").getBytes(UTF_8);
      Files.createDirectories(archive.path(Archive.UNREAD));
      if (!Files.exists(file) || !Arrays.equals(row, Files.readAllBytes(file))) {
        WholeFile.write(file, row);
      }
    }
    return Result.failure("unread", item.place(), reason);
  }

  private static String digestOf(Item item) {
    return Digest.of(item.row().toString());
  }

  private Path unread(String digest) throws IOException {
    return archive.path(Archive.UNREAD).resolve(digest + ".jsonl");
  }

  /** Tries the links that earlier runs could not read. */
  public void retryUnread() throws IOException {
    for (String name : archive.unreadNames()) {
      Path file = archive.path(name);
      List<Item> items = new ArrayList<>();
      intake.eachInFile(file.toString(), items::add);
      for (Item item : items) {
        add(item.atItsLink());
      }
      // A page that could be fetched is replaced by its links.
      if (items.stream()
          .allMatch(item -> item.error().isEmpty() && !file.endsWith(digestOf(item) + ".jsonl"))) {
        finish();
        Files.deleteIfExists(file);
      }
    }
  }

  public void finish() throws IOException {
    jobs.finish();
  }

  @Override
  public void close() {
    jobs.close();
  }
}
