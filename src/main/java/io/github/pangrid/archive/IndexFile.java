package io.github.pangrid.archive;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.zip.CRC32;

/**
 * Where the index is kept between runs. It only saves time, so one that is missing, damaged, of
 * another build or cannot be written is no error.
 */
final class IndexFile {
  /** The {@code .gitignore} of every archive ever made covers names that start so. */
  private static final String NAME = ".pangrid-index";

  private static final int BUFFER = 1 << 16;

  private final Path folder;

  IndexFile(Path folder) {
    this.folder = folder;
  }

  /** By their files' names. */
  Map<String, IndexRow> read() {
    Path file = folder.resolve(NAME);
    Map<String, IndexRow> rows = new HashMap<>();
    if (!Files.isRegularFile(file)) {
      return rows;
    }
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER))) {
      if (in.readUTF().equals(Stamp.ofThisProgram())) {
        for (int length; (length = in.readInt()) > 0; ) {
          byte[] bytes = in.readNBytes(length);
          if (in.readLong() != checksum(bytes)) {
            break;
          }
          IndexRow row = IndexRow.of(bytes);
          rows.put(row.card().name(), row);
        }
      }
    } catch (IOException unusable) {
      // The rows before the damage are good, and the other files are read again.
    }
    return rows;
  }

  /** The file system's own time, in its own steps; empty if no index can be written. */
  OptionalLong now() {
    try {
      Path probe = draft();
      try {
        return OptionalLong.of(Stamp.of(probe).changed());
      } finally {
        Files.delete(probe);
      }
    } catch (IOException readOnly) {
      return OptionalLong.empty();
    }
  }

  void write(Collection<IndexRow> rows) {
    try {
      Path draft = draft();
      try {
        fill(draft, rows);
        WholeFile.replace(folder.resolve(NAME), draft);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException noRoom) {
      // The next run reads the files again.
    }
  }

  /** Only its owner can read it, since it quotes files that may be private. */
  private Path draft() throws IOException {
    return Files.createTempFile(folder, NAME, ".tmp");
  }

  private static void fill(Path draft, Collection<IndexRow> rows) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft), BUFFER))) {
      out.writeUTF(Stamp.ofThisProgram());
      for (IndexRow row : rows) {
        byte[] bytes = row.bytes();
        out.writeInt(bytes.length);
        out.write(bytes);
        out.writeLong(checksum(bytes));
      }
      out.writeInt(0);
    }
  }

  private static long checksum(byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes);
    return sum.getValue();
  }
}
