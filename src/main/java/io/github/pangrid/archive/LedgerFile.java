package io.github.pangrid.archive;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.github.pangrid.codec.TextInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ledger's text, as an editor or a crash may have left it. Its user holds the lock. */
final class LedgerFile {
  private final Path file;
  private long known;
  private boolean damaged;

  /**
   * A text that no line can be added to as it stands: it is UTF-16, or its last line has no end.
   * The next to add one writes it anew.
   */
  private record Untidy(List<String> rows, FileTime modified) {}

  private @Nullable Untidy untidy;

  LedgerFile(Path file) {
    this.file = file;
  }

  /** The lines that were added since the last call, or all if the file may have been replaced. */
  List<Ledger.Line> news() throws IOException {
    if (!Files.exists(file)
        || (Files.size(file) == known
            && (untidy == null || untidy.modified().equals(Files.getLastModifiedTime(file))))) {
      return List.of();
    }
    known = untidy != null || Files.size(file) < known ? 0 : known;
    byte[] fresh = bytesFrom(known);
    List<String> rows = rowsOf(fresh);
    boolean tidy =
        (fresh.length == 0 || fresh[fresh.length - 1] == '\n')
            && IntStream.range(0, fresh.length).noneMatch(i -> fresh[i] == 0);
    untidy =
        tidy
            ? null
            : new Untidy(known == 0 ? rows : rowsOf(bytesFrom(0)), Files.getLastModifiedTime(file));
    known += fresh.length;
    List<Ledger.Line> lines =
        rows.stream().flatMap(row -> Ledger.Line.parse(row).stream()).toList();
    damaged |= lines.size() < rows.stream().filter(row -> !row.isBlank()).count();
    return lines;
  }

  /** Whether a row was passed over, since it is no line of a ledger. */
  boolean isDamaged() {
    return damaged;
  }

  private byte[] bytesFrom(long start) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      bytes.skipNBytes(start);
      return bytes.readAllBytes();
    }
  }

  private static List<String> rowsOf(byte[] bytes) throws IOException {
    return TextInput.linesOf(new ByteArrayInputStream(bytes));
  }

  void append(Ledger.Line line) throws IOException {
    if (untidy == null) {
      Files.writeString(file, line + "\n", CREATE, APPEND);
    } else {
      List<String> rows = new ArrayList<>(untidy.rows());
      // A last row that is no whole line is what a crash left of one.
      if (!rows.isEmpty() && Ledger.Line.parse(rows.get(rows.size() - 1)).isEmpty()) {
        rows.remove(rows.size() - 1);
      }
      rows.add(line + "\n");
      WholeFile.write(file, String.join("\n", rows));
      untidy = null;
    }
    known = Files.size(file);
  }
}
