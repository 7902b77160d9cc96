package io.github.pangrid.archive;

import io.github.pangrid.batch.InOrder;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Changes and removes an archive's files. Each is given by its name in the archive or by its path,
 * and has its result once the change is safely stored.
 */
public final class Curation {
  private static final Warning REWRITTEN =
      new Warning(
          "layout",
          "It was edited by hand. Those edits are kept, but not its own layout and comments.");

  private interface Change {
    Result of(String name) throws IOException;
  }

  private final Archive archive;

  private Curation(Archive archive) {
    this.archive = archive;
  }

  /** It refuses a folder without a ledger, which may be no archive at all. */
  public static Curation of(Archive archive) throws IOException {
    Path folder = archive.path("");
    if (!Archive.isAt(folder)) {
      throw new IOException(
          folder + " has no ledger: if it is an archive, verify it and accept its files first");
    }
    return new Curation(archive);
  }

  public void set(List<String> files, Labels labels, InOrder.Sink<Result> results)
      throws IOException {
    each(files, name -> labelled(name, labels), results);
  }

  public void remove(List<String> files, InOrder.Sink<Result> results) throws IOException {
    each(files, this::removed, results);
  }

  private void each(List<String> files, Change change, InOrder.Sink<Result> results)
      throws IOException {
    for (String file : files) {
      Result result;
      try {
        result = archive.ledger().locked(() -> change.of(nameOf(file)));
      } catch (IOException | PangridException | InvalidPathException e) {
        result = Result.failure("failed", file, Errors.describe(e));
      }
      results.accept(result);
    }
  }

  private Result labelled(String name, Labels labels) throws IOException {
    if (!Files.exists(archive.path(name))) {
      throw noSuchFile();
    } else if (Archive.isUnread(name)) {
      throw new PangridException("its link is not read yet, so there is no puzzle to change");
    }
    Puzzle stored = archive.read(name);
    Puzzle changed = labels.appliedTo(stored);
    if (changed.equals(stored)) {
      return Result.of("unchanged", name);
    }
    Optional<Ledger.Line> line = archive.ledger().about(name);
    boolean edited = line.isEmpty() || archive.stateOf(line.get()) == Ledger.State.EDITED;
    boolean ownLayout =
        edited && !archive.text(name).strip().equals(Archive.fileOf(stored).strip());
    archive.store(
        name,
        Archive.Candidate.of(
            changed, Ledger.NONE, edited ? Ledger.State.EDITED : Ledger.State.LABELLED));
    return Result.of("set", name).with(ownLayout ? List.of(REWRITTEN) : List.of());
  }

  private Result removed(String name) throws IOException {
    Ledger ledger = archive.ledger();
    if (Files.exists(archive.path(name), LinkOption.NOFOLLOW_LINKS)
        || ledger.about(name).isPresent()) {
      if (Archive.isUnread(name)) {
        Files.delete(archive.path(name));
      } else {
        ledger.remove(name);
      }
      return Result.of("removed", name);
    } else if (ledger.hasEverRemoved(name)) {
      return Result.of("absent", name, "it was removed before");
    }
    throw noSuchFile();
  }

  /** A path that leads into the archive counts before a name in it. */
  private String nameOf(String file) throws IOException {
    Path folder = archive.path("").toRealPath();
    for (Path path : List.of(Path.of(file).toAbsolutePath(), folder.resolve(file))) {
      Path parent = path.getParent();
      if (parent != null
          && Files.isDirectory(parent)
          && !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        Path real = parent.toRealPath().resolve(path.getFileName());
        String name = real.startsWith(folder) ? PuzzleFiles.nameOf(folder.relativize(real)) : "";
        if (!PuzzleFiles.isHidden(name) && (name.endsWith(".json") || Archive.isUnread(name))) {
          return name;
        }
      }
    }
    throw noSuchFile();
  }

  private static PangridException noSuchFile() {
    return new PangridException(
        "the archive has no such puzzle file: give a name that its list shows");
  }
}
