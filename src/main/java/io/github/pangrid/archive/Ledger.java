package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.github.pangrid.link.Digest;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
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

  /**
   * @param file the digest of its text; {@link #NONE} once it is removed
   * @param puzzle the digest of its puzzle, apart from sources and from what was inferred
   * @param input the digest of what was added
   * @param edited whether it holds what its links do not
   */
  record Line(String file, String puzzle, String input, boolean edited, String name) {
    @Override
    public String toString() {
      return String.join("\t", file, puzzle, input, edited ? "edited" : "read", name);
    }
  }

  /** Work that needs the archive to itself. */
  interface Work<T> {
    T run() throws IOException;
  }

  private final Path archive;
  private final Path ledger;
  private final Path draft;
  private final Map<String, Line> lines = new HashMap<>();

  /** By the digests of puzzles and of inputs. */
  private final Map<String, String> names = new HashMap<>();

  private @Nullable Line last;
  private long known;

  Ledger(Path archive) {
    this.archive = archive;
    ledger = archive.resolve(FOLDER).resolve("ledger.tsv");
    draft = ledger.resolveSibling("draft");
  }

  /** Git may have changed the line ends. */
  static String digestOfFile(String text) {
    return Digest.of(text.replace("\r\n", "\n"));
  }

  void create() throws IOException {
    Files.createDirectories(archive.resolve(FOLDER));
    for (Map.Entry<String, String> file :
        Map.of(
                ".gitignore",
                "lock\ndraft\n.pangrid-*\n",
                ".gitattributes",
                "ledger.tsv merge=union\n")
            .entrySet()) {
      Path path = ledger.resolveSibling(file.getKey());
      if (!Files.exists(path)) {
        WholeFile.write(path, file.getValue().getBytes(UTF_8));
      }
    }
  }

  /**
   * Runs the work with all that other processes wrote in view, and keeps them waiting. An archive
   * that cannot be written needs no lock.
   */
  @SuppressWarnings("try")
  <T> T locked(Work<T> work) throws IOException {
    synchronized (THREADS) {
      if (!Files.isWritable(archive.resolve(FOLDER))) {
        catchUp();
        return work.run();
      }
      try (FileChannel channel = FileChannel.open(ledger.resolveSibling("lock"), CREATE, WRITE);
          FileLock unused = channel.lock()) {
        catchUp();
        recover();
        return work.run();
      }
    }
  }

  private void catchUp() throws IOException {
    if (!Files.exists(ledger) || Files.size(ledger) == known) {
      return;
    }
    try (InputStream file = Files.newInputStream(ledger)) {
      file.skipNBytes(known);
      byte[] fresh = file.readAllBytes();
      int whole = fresh.length;
      while (whole > 0 && fresh[whole - 1] != '\n') {
        whole--;
      }
      known += whole;
      new String(fresh, 0, whole, UTF_8)
          .lines()
          .map(line -> line.split("\t", 5))
          .filter(fields -> fields.length == 5 && isInside(fields[4]))
          .forEach(
              fields ->
                  remember(
                      new Line(
                          fields[0], fields[1], fields[2], fields[3].equals("edited"), fields[4])));
    }
  }

  /** A ledger may come from a stranger's repository. */
  private static boolean isInside(String name) {
    return name.endsWith(".json")
        && !name.startsWith("/")
        && !name.contains("../")
        && name.indexOf('\\') < 0
        && name.indexOf(':') != 1;
  }

  private void remember(Line line) {
    last = line;
    if (line.file().equals(NONE)) {
      lines.remove(line.name());
    } else {
      lines.put(line.name(), line);
      names.put(line.puzzle(), line.name());
      names.put(line.input(), line.name());
    }
  }

  private void recover() throws IOException {
    if (Files.exists(draft)) {
      if (last != null
          && last.file().equals(digestOfFile(new String(Files.readAllBytes(draft), UTF_8)))) {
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
    return Optional.ofNullable(lines.get(name));
  }

  Set<String> names() {
    return Set.copyOf(lines.keySet());
  }

  void store(Line line, String text) throws IOException {
    try {
      try (FileChannel file = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
        write(file, text);
        file.force(false);
      }
      append(line);
    } catch (IOException e) {
      Files.deleteIfExists(draft);
      throw new IOException(
          archive.resolve(line.name()) + " cannot be written: " + Errors.describe(e), e);
    }
    publish(line);
  }

  private void publish(Line line) throws IOException {
    Files.move(
        draft,
        archive.resolve(line.name()),
        StandardCopyOption.ATOMIC_MOVE,
        StandardCopyOption.REPLACE_EXISTING);
  }

  /** Writes over whatever a crash left of a line. */
  void append(Line line) throws IOException {
    try (FileChannel file = FileChannel.open(ledger, CREATE, WRITE)) {
      write(file.truncate(known).position(known), line + "\n");
      known = file.position();
    }
    remember(line);
  }

  void forget(String name) throws IOException {
    append(new Line(NONE, NONE, NONE, false, name));
  }

  private static void write(FileChannel file, String text) throws IOException {
    for (ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8)); bytes.hasRemaining(); ) {
      file.write(bytes);
    }
  }
}
