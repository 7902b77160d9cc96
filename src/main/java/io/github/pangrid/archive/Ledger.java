package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.github.pangrid.codec.Digest;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an archive has stored, one line for each write. The last line about a file counts.
 *
 * <p>A write goes to a draft, then into the ledger, and then the draft takes the file's place. So
 * after a crash, a draft that the last line describes is moved, and any other is deleted.
 */
final class Ledger {
  static final String FOLDER = ".pangrid";

  /** In place of a digest that does not apply. */
  static final String NONE = "-";

  /** A file lock belongs to the whole process, so its threads take turns here. */
  private static final Object THREADS = new Object();

  /** How a file stands to its links. */
  enum State {
    READ,
    /** It is as its links read, but for the {@link Labels} that were set. */
    LABELLED,
    /** It holds what its links do not, so that no refresh may replace it. */
    EDITED
  }

  /**
   * @param file the digest of its text; {@link #NONE} once it is removed
   * @param puzzle the digest of its puzzle, apart from sources and from what was inferred
   * @param input the digest of what was added
   */
  record Line(String file, String puzzle, String input, State state, String name) {
    /** After the input's digest, where a release that knows no labels sees an edited file. */
    private static final String LABELS = "+set";

    /** A merge may have moved a byte order mark down from the first line. */
    static Optional<Line> parse(String row) {
      String[] fields = row.replace("\ufeff", "").strip().split("\t", 5);
      Arrays.setAll(fields, i -> unquoted(fields[i]));
      if (fields.length < 5 || !isInside(fields[4])) {
        return Optional.empty();
      }
      State edit = fields[2].endsWith(LABELS) ? State.LABELLED : State.EDITED;
      State state = fields[3].equals("edited") ? edit : State.READ;
      return Optional.of(
          new Line(fields[0], fields[1], fields[2].replace(LABELS, ""), state, fields[4]));
    }

    /** A spreadsheet may have saved it. */
    private static String unquoted(String field) {
      return field.length() > 1 && field.startsWith("\"") && field.endsWith("\"")
          ? field.substring(1, field.length() - 1).replace("\"\"", "\"")
          : field;
    }

    /** A ledger may come from a stranger's repository. */
    private static boolean isInside(String name) {
      return name.endsWith(".json")
          && !name.startsWith("/")
          && !name.contains("../")
          && name.indexOf('\\') < 0
          && name.indexOf(':') != 1;
    }

    @Override
    public String toString() {
      String origin = state == State.LABELLED ? input + LABELS : input;
      return String.join("\t", file, puzzle, origin, state == State.READ ? "read" : "edited", name);
    }
  }

  /** Work that needs the archive to itself. */
  interface Work<T> {
    T run() throws IOException;
  }

  private final Path folder;
  private final PuzzleFiles files;
  private final LedgerFile ledgerFile;
  private final Path draft;

  /** By their composed names. */
  private final Map<String, Line> lines = new HashMap<>();

  /** By the digests of puzzles and of inputs. */
  private final Map<String, String> names = new HashMap<>();

  private final Set<String> removed = new HashSet<>();
  private @Nullable Line last;

  Ledger(Path archive, PuzzleFiles files) {
    folder = archive.resolve(FOLDER);
    this.files = files;
    ledgerFile = new LedgerFile(folder.resolve("ledger.tsv"));
    draft = folder.resolve("draft");
  }

  /** Git may have changed the line ends. */
  static String digestOfText(String text) {
    return Digest.of(text.replace("\r\n", "\n"));
  }

  void create() throws IOException {
    Files.createDirectories(folder);
    createFile(".gitignore", "lock\ndraft\n.pangrid-*\n");
    createFile(".gitattributes", "ledger.tsv merge=union\n");
  }

  private void createFile(String name, String text) throws IOException {
    if (!Files.exists(folder.resolve(name))) {
      WholeFile.write(folder.resolve(name), text);
    }
  }

  /**
   * Runs the work with all that other processes wrote in view, and keeps them waiting. An archive
   * that cannot be written needs no lock.
   */
  @SuppressWarnings("try")
  <T> T locked(Work<T> work) throws IOException {
    synchronized (THREADS) {
      if (!Files.isWritable(folder)) {
        ledgerFile.news().forEach(this::remember);
        return work.run();
      }
      try (FileChannel channel = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
          FileLock unused = channel.lock()) {
        ledgerFile.news().forEach(this::remember);
        recover();
        return work.run();
      }
    }
  }

  private void remember(Line line) {
    last = line;
    String key = PuzzleFiles.composed(line.name());
    if (line.file().equals(NONE)) {
      // One spelling of a name may have been removed because another took its place.
      lines.computeIfPresent(key, (unused, old) -> old.name().equals(line.name()) ? null : old);
      removed.add(key);
    } else {
      lines.put(key, line);
      names.put(line.puzzle(), key);
      names.put(line.input(), key);
    }
  }

  private void recover() throws IOException {
    if (Files.exists(draft)) {
      if (last != null
          && last.file().equals(digestOfText(new String(Files.readAllBytes(draft), UTF_8)))) {
        publish(last);
      } else {
        Files.delete(draft);
      }
    }
  }

  /** The file that was last stored for a puzzle's or an input's digest. */
  Optional<Line> find(String digest) {
    return Optional.ofNullable(names.get(digest)).flatMap(this::about);
  }

  Optional<Line> about(String name) {
    return Optional.ofNullable(lines.get(PuzzleFiles.composed(name)));
  }

  boolean hasEverRemoved(String name) {
    return removed.contains(PuzzleFiles.composed(name));
  }

  boolean isDamaged() {
    return ledgerFile.isDamaged();
  }

  List<String> names() {
    return lines.values().stream().map(Line::name).toList();
  }

  void store(Line line, String text) throws IOException {
    Path file = files.path(line.name());
    if (Files.isSymbolicLink(file) && Files.exists(file)) {
      // The draft never follows a link, since one that a stranger left could then land anywhere.
      WholeFile.write(file, text);
      append(line);
      return;
    }
    try {
      try (FileChannel channel = Access.create(draft, file)) {
        Channels.newOutputStream(channel).write(text.getBytes(UTF_8));
        channel.force(false);
      }
      Access.copy(file, draft);
      append(line);
    } catch (IOException e) {
      Files.deleteIfExists(draft);
      throw new IOException(file + " cannot be written: " + Errors.describe(e), e);
    }
    publish(line);
  }

  private void publish(Line line) throws IOException {
    WholeFile.replace(files.path(line.name()), draft);
  }

  void append(Line line) throws IOException {
    ledgerFile.append(line);
    remember(line);
  }

  /** The file leaves as a draft that the last line describes, so a crash puts it back. */
  void remove(String name) throws IOException {
    Path file = files.path(name);
    Optional<Line> line = about(name);
    if (line.isPresent() && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      append(line.get());
      WholeFile.replace(draft, file);
    } else {
      Files.deleteIfExists(file);
    }
    append(new Line(NONE, NONE, NONE, State.READ, line.map(Line::name).orElse(name)));
    Files.deleteIfExists(draft);
  }
}
