package io.github.pangrid.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.report.Limit;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line
 * ends.
 */
public final class TextInput implements Closeable {
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private final InputStream bytes;

  /** Null where the encoding has a byte for each ASCII character, and is chosen line by line. */
  private final @Nullable Reader wide;

  private final byte[] chunk = new byte[1 << 16];
  private int start;
  private int end;
  private boolean afterReturn;

  public TextInput(InputStream source) throws IOException {
    bytes = new BufferedInputStream(source);
    bytes.mark(3);
    byte[] first = Arrays.copyOf(bytes.readNBytes(3), 3);
    bytes.reset();
    int pair = (first[0] & 0xff) << 8 | (first[1] & 0xff);
    if (pair == 0xefbb || pair == 0xfffe || pair == 0xfeff) {
      bytes.skipNBytes(pair == 0xefbb && first[2] != 0 ? 3 : 2);
    }
    boolean bigEndian = pair == 0xfeff || (first[0] == 0 && first[1] != 0);
    boolean littleEndian = pair == 0xfffe || (first[0] != 0 && first[1] == 0 && first[2] != 0);
    wide =
        bigEndian || littleEndian
            ? new InputStreamReader(
                bytes, bigEndian ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE)
            : null;
  }

  /** The whole of one puzzle's text. */
  public static String readAll(InputStream source) throws IOException {
    TextInput input = new TextInput(source);
    StringBuilder text = new StringBuilder();
    for (String line; (line = input.line()) != null; ) {
      Limit.INPUT_BYTES.check((long) text.length() + line.length());
      text.append(line).append('\n');
    }
    return text.toString().stripTrailing();
  }

  /**
   * The next line, or null at the end. One over the limit is cut just past it, so that it is
   * refused.
   */
  public @Nullable String line() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (start < end || fill()) {
      start += afterReturn && chunk[start] == '\n' ? 1 : 0;
      afterReturn = false;
      int stop = start;
      while (stop < end && chunk[stop] != '\n' && chunk[stop] != '\r') {
        stop++;
      }
      line.write(
          chunk, start, Math.min(stop - start, Limit.INPUT_BYTES.maximum() + 1 - line.size()));
      start = stop + 1;
      if (stop < end) {
        afterReturn = chunk[stop] == '\r';
        return decoded(line);
      }
    }
    return line.size() == 0 ? null : decoded(line);
  }

  /** UTF-16 is turned into UTF-8, so that the search for line ends is the same for all. */
  private boolean fill() throws IOException {
    start = 0;
    if (wide == null) {
      end = bytes.read(chunk);
      return end > 0;
    }
    char[] letters = new char[chunk.length / 4];
    int count = Math.max(0, wide.read(letters, 0, letters.length - 1));
    if (count > 0 && Character.isHighSurrogate(letters[count - 1])) {
      count += Math.max(0, wide.read(letters, count, 1));
    }
    byte[] narrow = new String(letters, 0, count).getBytes(UTF_8);
    System.arraycopy(narrow, 0, chunk, 0, narrow.length);
    end = narrow.length;
    return end > 0;
  }

  private static String decoded(ByteArrayOutputStream line) {
    String text = line.toString(UTF_8);
    boolean valid =
        text.indexOf('\ufffd') < 0 || Arrays.equals(text.getBytes(UTF_8), line.toByteArray());
    return valid ? text : line.toString(WINDOWS);
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
