package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.codec.TextInput;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Source;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder of ordinary puzzle files. Each holds one puzzle, with all the sources that it came from.
 */
public final class Archive {
  /** The folder for links that could not be read yet. */
  static final String UNREAD = "unread";

  /** A gallery's folder of pages, and the file beside it by which it is known. */
  public static final String GALLERY_PAGES = "puzzles";

  public static final String GALLERY_SCRIPT = "gallery.js";

  private final Path folder;
  private final PuzzleFiles files;
  private final Ledger ledger;

  /** What became of a puzzle that was added. */
  enum Outcome implements Named {
    ADDED,
    /** It was there, and has gained a source. */
    MERGED,
    PRESENT
  }

  record Stored(Outcome outcome, String name) {}

  private Archive(Path folder) {
    this.folder = folder;
    files = new PuzzleFiles(folder);
    ledger = new Ledger(folder, files);
  }

  public static Archive open(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw Files.exists(folder)
          ? new IOException(folder + " is a file, not a folder")
          : new NoSuchFileException(folder.toString());
    }
    return new Archive(folder);
  }

  public static Archive openOrCreate(Path folder) throws IOException {
    Archive archive = Files.exists(folder) ? open(folder) : new Archive(folder);
    archive.ledger.create();
    return archive;
  }

  public static boolean isAt(Path folder) {
    return Files.isDirectory(folder.resolve(Ledger.FOLDER));
  }

  /** Whether puzzle files in that folder, which need not exist yet, would count as its own. */
  public boolean wouldHold(Path other) throws IOException {
    Path existing = other.toAbsolutePath();
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    Path real =
        existing.toRealPath().resolve(existing.relativize(other.toAbsolutePath())).normalize();
    return real.startsWith(folder.toRealPath())
        && !PuzzleFiles.isHidden(PuzzleFiles.nameOf(folder.toRealPath().relativize(real)));
  }

  /** Whether any of its puzzle files lies in that folder. */
  public boolean hasFilesIn(Path other) throws IOException {
    if (!Files.isDirectory(other)) {
      return false;
    }
    Path real = folder.toRealPath();
    Path inner = other.toRealPath();
    return inner.equals(real)
        || (inner.startsWith(real)
            && names().stream().map(real::resolve).anyMatch(file -> file.startsWith(inner)));
  }

  Path path(String name) throws IOException {
    return files.path(name);
  }

  Ledger ledger() {
    return ledger;
  }

  /** Of its puzzle files, in order, with {@code /} between folders. */
  public List<String> names() throws IOException {
    return files.names();
  }

  /** Of the files that hold its unread links, in order. */
  List<String> unreadNames() throws IOException {
    if (!Files.isDirectory(path(UNREAD))) {
      return List.of();
    }
    try (Stream<Path> links = Files.list(path(UNREAD))) {
      return links
          .map(file -> UNREAD + "/" + file.getFileName())
          .filter(Archive::isUnread)
          .sorted()
          .toList();
    }
  }

  /** A puzzle file's name without its extension. */
  public static String stemOf(String name) {
    return name.replaceFirst("\\.json$", "");
  }

  static boolean isUnread(String name) {
    return name.startsWith(UNREAD + "/") && name.endsWith(".jsonl");
  }

  public String text(String name) throws IOException {
    return TextInput.readAll(path(name));
  }

  /** Of its text as pangrid would save it, whatever encoding and line ends an editor gave it. */
  String digestOfFile(String name) throws IOException {
    return Ledger.digestOfText(text(name) + "\n");
  }

  public record Reading(String name, Puzzle puzzle, List<Warning> warnings) {}

  Reading reading(String name) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle =
        Pangrid.read(text(name), ReadOptions.DEFAULTS.withFormat(Format.JSON), warnings::add);
    return new Reading(name, puzzle, warnings);
  }

  public Puzzle read(String name) throws IOException {
    return reading(name).puzzle();
  }

  static String fileOf(Puzzle puzzle) {
    return Pangrid.write(puzzle, Format.JSON).text();
  }

  /** Equal for two puzzles exactly if they are the same. */
  static String digestOf(Puzzle puzzle) {
    List<Annotation> plain =
        puzzle.annotations().stream().map(each -> each.withInferred(false)).toList();
    return Digest.of(fileOf(puzzle.toBuilder().annotations(plain).sources(List.of()).build()));
  }

  static boolean isSame(Puzzle one, Puzzle other) {
    return digestOf(one).equals(digestOf(other));
  }

  /** Empty if the file is gone or is no puzzle. */
  private Optional<Puzzle> intact(String name) throws IOException {
    try {
      return Files.exists(path(name)) ? Optional.of(read(name)) : Optional.empty();
    } catch (PangridException damaged) {
      return Optional.empty();
    }
  }

  private boolean isUnchanged(Ledger.Line line) throws IOException {
    return hasDigest(line.name(), line.file());
  }

  /** A ledger may also hold the digest of a file as it was, with a byte order mark or the like. */
  boolean hasDigest(String name, String digest) throws IOException {
    if (!Files.exists(path(name))) {
      return false;
    }
    try (InputStream file = Files.newInputStream(path(name))) {
      String saved = new String(file.readNBytes(4 * Limit.INPUT_BYTES.maximum()), UTF_8);
      return digest.equals(Ledger.digestOfText(saved)) || digest.equals(digestOfFile(name));
    } catch (PangridException tooLarge) {
      return false;
    }
  }

  /** The file in which an earlier run stored this input, if it is still there. */
  Optional<String> holding(String inputDigest) throws IOException {
    return ledger.locked(
        () -> {
          Optional<Ledger.Line> line = ledger.find(inputDigest);
          return line.isPresent()
                  && (isUnchanged(line.get()) || intact(line.get().name()).isPresent())
              ? line.map(Ledger.Line::name)
              : Optional.empty();
        });
  }

  /** A puzzle that is ready to be stored. Making one takes most of the time, and needs no lock. */
  record Candidate(
      Puzzle puzzle, String text, String digest, String inputDigest, Ledger.State state) {
    static Candidate of(Puzzle puzzle, String inputDigest, Ledger.State state) {
      return new Candidate(puzzle, fileOf(puzzle), digestOf(puzzle), inputDigest, state);
    }

    boolean is(Puzzle other) {
      return digest.equals(digestOf(other));
    }

    Ledger.Line line(String name, String fileDigest, Ledger.State ofFile) {
      return new Ledger.Line(fileDigest, digest, inputDigest, ofFile, name);
    }
  }

  /** Its caller holds the ledger's lock. */
  Stored add(Candidate candidate) throws IOException {
    Optional<String> known = ledger.find(candidate.digest()).map(Ledger.Line::name);
    if (known.isPresent()) {
      String name = known.get();
      Optional<Puzzle> stored =
          intact(name)
              .filter(
                  puzzle -> candidate.is(puzzle) || differsInLabelsAlone(name, puzzle, candidate));
      if (stored.isPresent()) {
        return merged(name, stored.get(), candidate);
      }
    }
    String stem =
        FileNames.words(candidate.puzzle().metadata()) + "-" + candidate.digest().substring(0, 8);
    // A file of the usual name that holds another puzzle was edited, and stays as it is.
    for (int copy = 1; ; copy++) {
      String name = stem + (copy == 1 ? "" : "-" + copy) + ".json";
      if (!Files.exists(path(name))) {
        store(name, candidate);
        return new Stored(Outcome.ADDED, name);
      }
      Optional<Puzzle> stored = intact(name).filter(candidate::is);
      if (stored.isPresent()) {
        return merged(name, stored.get(), candidate);
      }
    }
  }

  private boolean differsInLabelsAlone(String name, Puzzle stored, Candidate candidate) {
    return ledger.about(name).filter(line -> line.state() != Ledger.State.READ).isPresent()
        && isSame(Labels.copied(stored, candidate.puzzle()), stored);
  }

  private Stored merged(String name, Puzzle stored, Candidate candidate) throws IOException {
    List<Source> sources = new ArrayList<>(stored.sources());
    for (Source source : candidate.puzzle().sources()) {
      if (sources.stream().noneMatch(known -> covers(known, source))) {
        sources.add(source);
      }
    }
    Optional<Ledger.Line> line = ledger.about(name);
    Ledger.State state =
        line.isEmpty() || candidate.state() == Ledger.State.EDITED
            ? candidate.state()
            : stateOf(line.get());
    if (sources.size() > stored.sources().size()) {
      store(name, fileOf(stored.toBuilder().sources(sources).build()), candidate, state);
      return new Stored(Outcome.MERGED, name);
    }
    if (line.isEmpty()) {
      ledger.append(candidate.line(name, digestOfFile(name), state));
    }
    return new Stored(Outcome.PRESENT, name);
  }

  /** A change that the ledger has not heard of is an edit too. */
  Ledger.State stateOf(Ledger.Line line) throws IOException {
    return isUnchanged(line) ? line.state() : Ledger.State.EDITED;
  }

  private static boolean covers(Source known, Source source) {
    return known.link().equals(source.link())
        && known.page().equals(source.page())
        && (known.format().equals(source.format()) || source.format().equals(Format.JSON.id()));
  }

  /** Its caller holds the ledger's lock. */
  void store(String name, Candidate candidate) throws IOException {
    store(name, candidate.text(), candidate, candidate.state());
  }

  private void store(String name, String text, Candidate candidate, Ledger.State state)
      throws IOException {
    ledger.store(candidate.line(name, Ledger.digestOfText(text), state), text);
  }
}
