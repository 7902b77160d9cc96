package io.github.pangrid.codec;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import io.github.pangrid.report.Limit;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line
 * ends.
 */
public final class TextInput implements Closeable {
  /** So many bytes tell the encoding. */
  private static final int SAMPLE = 1 << 20;

  /** The confidence that ICU has in UTF-16 for any bytes at all. */
  private static final int NO_EVIDENCE = 10;

  private final Reader text;
  private final char[] chunk = new char[1 << 13];
  private int start;
  private int end;

  /** What is left out if it comes next: a byte order mark, or the second half of a line end. */
  private int skipped = '\ufeff';

  public TextInput(InputStream source) throws IOException {
    byte[] sample = source.readNBytes(SAMPLE);
    InputStream bytes = new ByteArrayInputStream(sample);
    if (sample.length < SAMPLE) {
      source.close();
    } else {
      bytes = new SequenceInputStream(bytes, source);
    }
    text = new InputStreamReader(bytes, encodingOf(sample));
  }

  public TextInput(String text) {
    this.text = new StringReader(text);
  }

  /** ICU is asked of Unicode alone: among links, it takes a lone é for Chinese or Korean. */
  @SuppressWarnings("deprecation")
  private static String encodingOf(byte[] sample) {
    CharsetDetector detector = new CharsetDetector().setText(sample);
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.equals("UTF-8") || name.startsWith("UTF-16"));
    }
    CharsetMatch match = detector.detect();
    return match != null && match.getConfidence() > NO_EVIDENCE ? match.getName() : "windows-1252";
  }

  public static String readAll(Path file) throws IOException {
    try (InputStream source = Files.newInputStream(file)) {
      return readAll(source);
    }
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

  /** Every line of a text that may be longer than a puzzle's. It closes the source. */
  public static List<String> linesOf(InputStream source) throws IOException {
    List<String> lines = new ArrayList<>();
    try (TextInput text = new TextInput(source)) {
      for (String line; (line = text.line()) != null; ) {
        lines.add(line);
      }
    }
    return lines;
  }

  /**
   * The next line, or null at the end. One over the limit is cut just past it, so that it is
   * refused and never fills the memory.
   */
  public @Nullable String line() throws IOException {
    StringBuilder line = new StringBuilder();
    while (start < end || fill()) {
      start += chunk[start] == skipped ? 1 : 0;
      skipped = -1;
      int stop = start;
      while (stop < end && chunk[stop] != '\n' && chunk[stop] != '\r') {
        stop++;
      }
      line.append(
          chunk, start, Math.min(stop - start, Limit.INPUT_BYTES.maximum() + 1 - line.length()));
      start = stop + 1;
      if (stop < end) {
        skipped = chunk[stop] == '\r' ? '\n' : -1;
        return line.toString();
      }
    }
    return line.isEmpty() ? null : line.toString();
  }

  private boolean fill() throws IOException {
    start = 0;
    end = text.read(chunk);
    return end > 0;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
