package io.github.pangrid.archive;

import io.github.pangrid.batch.InOrder;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Checks that each of an archive's files is a puzzle, and is as it was stored.
 *
 * @param accepting whether valid edits, new files and deletions are taken into the ledger
 */
public record Verification(Archive archive, boolean accepting) {
  public void run(InOrder.Sink<Result> results) throws IOException {
    Ledger ledger = archive.ledger();
    if (accepting) {
      ledger.create();
    }
    List<String> listed = ledger.locked(ledger::names);
    List<String> names = new ArrayList<>(archive.names());
    Set<String> present = names.stream().map(PuzzleFiles::composed).collect(Collectors.toSet());
    listed.stream()
        .filter(name -> !present.contains(PuzzleFiles.composed(name)))
        .forEach(names::add);
    names.sort(Comparator.comparing(PuzzleFiles::composed));
    Sweep.Job check =
        name -> {
          Result result = checked(name);
          return () -> result;
        };
    Sweep.run(names, check, "invalid", results);
  }

  private record State(Optional<Ledger.Line> line, String digest) {
    /** Of a file that is not as the ledger has it. */
    String status() {
      if (digest.equals(Ledger.NONE)) {
        return "missing";
      }
      return line.isEmpty() ? "unlisted" : "changed";
    }
  }

  private State stateOf(String name) throws IOException {
    Optional<Ledger.Line> line = archive.ledger().about(name);
    if (line.isPresent() && archive.hasDigest(name, line.get().file())) {
      return new State(line, line.get().file());
    }
    return new State(
        line, Files.exists(archive.path(name)) ? archive.digestOfFile(name) : Ledger.NONE);
  }

  private Result checked(String name) throws IOException {
    Ledger ledger = archive.ledger();
    State state = ledger.locked(() -> stateOf(name));
    String digest = state.digest();
    Optional<Puzzle> puzzle =
        digest.equals(Ledger.NONE) ? Optional.empty() : Optional.of(archive.read(name));
    if (digest.equals(state.line().map(Ledger.Line::file).orElse(Ledger.NONE))) {
      return Result.of("ok", name);
    }
    String status = state.status();
    if (!accepting) {
      String unlisted =
          ledger.locked(ledger::isDamaged)
              ? "its line may be damaged: .pangrid/ledger.tsv needs five columns with tabs between"
              : "pangrid did not store it";
      return Result.failure(status, name, status.equals("unlisted") ? unlisted : "");
    }
    Ledger.Line line =
        new Ledger.Line(
            digest,
            puzzle.map(Archive::digestOf).orElse(Ledger.NONE),
            Ledger.NONE,
            Ledger.State.EDITED,
            name);
    return ledger.locked(
        () -> {
          ledger.append(line);
          return Result.of("accepted", name, status);
        });
  }
}
