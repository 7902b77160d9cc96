package io.github.pangrid.archive;

import io.github.pangrid.ReadOptions;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.batch.PageFacts;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Reads an archive's links again, with this release's readers. It keeps the labels that were set,
 * and never touches a file that a person has edited.
 */
public record Refresh(Archive archive) {
  public void run(InOrder.Sink<Result> results) throws IOException {
    Sweep.run(archive.names(), this::prepared, "failed", results);
  }

  private Sweep.Step prepared(String name) throws IOException {
    String digest = archive.digestOfFile(name);
    Puzzle stored = archive.read(name);
    Ledger.State state = archive.ledger().locked(() -> stateOf(name, digest));
    if (state == Ledger.State.EDITED) {
      return () -> edited(name);
    }
    boolean labelled = state == Ledger.State.LABELLED;
    // Where one link still gives this puzzle, or a source has no link, the file must stay.
    List<Puzzle> fresh =
        stored.sources().stream()
            .map(source -> source.link().isEmpty() ? stored : reread(source, stored))
            .map(puzzle -> labelled ? Labels.copied(stored, puzzle) : puzzle)
            .toList();
    if (fresh.isEmpty() || fresh.stream().anyMatch(puzzle -> Archive.isSame(puzzle, stored))) {
      return () -> Result.of("unchanged", name);
    }
    Ledger.Work<Result> replace;
    if (labelled && fresh.stream().allMatch(puzzle -> Archive.isSame(puzzle, fresh.get(0)))) {
      replace = rewriting(name, fresh.get(0).toBuilder().sources(stored.sources()).build());
    } else {
      List<Archive.Candidate> candidates =
          fresh.stream().map(puzzle -> Archive.Candidate.of(puzzle, Ledger.NONE, state)).toList();
      replace = () -> replaced(name, candidates);
    }
    return () ->
        archive
            .ledger()
            .locked(() -> stateOf(name, digest) == state ? replace.run() : edited(name));
  }

  /** The file keeps its name, by which the ledger finds it when its link is added again. */
  private Ledger.Work<Result> rewriting(String name, Puzzle labelled) {
    Archive.Candidate candidate =
        Archive.Candidate.of(labelled, Ledger.NONE, Ledger.State.LABELLED);
    return () -> {
      archive.store(name, candidate);
      return Result.of("refreshed", name, name);
    };
  }

  private static Result edited(String name) {
    return Result.of("edited", name, "it is left as it is");
  }

  private Ledger.State stateOf(String name, String digest) throws IOException {
    Optional<Ledger.Line> line =
        archive.ledger().about(name).filter(each -> each.file().equals(digest));
    return line.isPresent() ? archive.stateOf(line.get()) : Ledger.State.EDITED;
  }

  /** The old file goes last, so that a crash leaves one too many and never none. */
  private Result replaced(String name, List<Archive.Candidate> candidates) throws IOException {
    Set<String> names = new TreeSet<>();
    for (Archive.Candidate candidate : candidates) {
      Archive.Stored stored = archive.add(candidate);
      if (stored.outcome() == Archive.Outcome.ADDED) {
        Access.copy(archive.path(name), archive.path(stored.name()));
      }
      names.add(stored.name());
    }
    archive.ledger().remove(name);
    return Result.of("refreshed", name, String.join(", ", names));
  }

  /** What a page filled in is taken from the stored puzzle, since the page may be gone. */
  private static Puzzle reread(Source source, Puzzle stored) {
    String link = source.resolved().isEmpty() ? source.link() : source.resolved();
    return new PageFacts(stored.metadata(), false)
        .read(link, ReadOptions.DEFAULTS, warning -> {}).toBuilder()
            .sources(List.of(source))
            .build();
  }

  /** Whether a puzzle file holds just what its links do. */
  static boolean agreesWithItsLinks(Puzzle puzzle) {
    try {
      return puzzle.sources().stream()
          .filter(source -> !source.link().isEmpty())
          .allMatch(source -> Archive.isSame(reread(source, puzzle), puzzle));
    } catch (PangridException unreadable) {
      return false;
    }
  }
}
