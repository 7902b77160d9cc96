package io.github.pangrid.codec;

import blazing.chain.LZSEncoding;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.util.Arrays;

/**
 * LZ-String, the compression of f-puzzles, SudokuPad and Sudoku Maker links.
 *
 * <p>The Java port writes our links. It cannot be trusted with other people's links: its output has
 * no bound, it reads a stray character as data, and it fails on a cut link with an index error. So
 * links are read by the decoder here, which tests hold equal to the port.
 */
public final class LzString {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final byte[] SIXTETS = sixtets();
  private static final int NEW_BYTE = 0;
  private static final int NEW_CHAR = 1;
  private static final int END = 2;

  private final String input;
  private int position;
  private long buffer;
  private int buffered;

  private char[] output = new char[4096];
  private int length;

  // Every phrase is a stretch of the output, so the dictionary holds only where each one lies.
  private int[] starts = new int[1024];
  private int[] lengths = new int[1024];
  private int phrases = END + 1;

  private LzString(String input) {
    this.input = input;
  }

  /** A payload that cannot be read, and how far the decoder came. */
  public static final class Damage extends Exception {
    private static final long serialVersionUID = 1L;
    public final int position;

    /** The length of the text so far. */
    public final int decoded;

    private final boolean cutShort;

    private Damage(LzString decoder, boolean cutShort) {
      super(null, null, false, false);
      this.cutShort = cutShort;
      position = decoder.position;
      decoded = decoder.length;
    }

    public PangridException refusal() {
      return cutShort
          ? new CutShort()
          : new PangridException("the link's payload is corrupt near character " + position);
    }
  }

  public static String compress(String text) {
    return LZSEncoding.compressToBase64(text);
  }

  /** Reads the base64 form, and the URL form, whose last letter is {@code -} and not {@code /}. */
  public static String decompress(String payload) throws Damage {
    return new LzString(payload).run();
  }

  private String run() throws Damage {
    int previous = 0;
    while (true) {
      int start = length;
      // The writer is one phrase ahead of us, except at the very first code.
      int code = read(32 - Integer.numberOfLeadingZeros(phrases));
      if (code == END) {
        return finish();
      }
      if (code == NEW_BYTE || code == NEW_CHAR) {
        reserve(1);
        output[length++] = (char) read(code == NEW_BYTE ? 8 : 16);
        remember(start, 1);
      } else if (code < phrases) {
        copy(starts[code], lengths[code]);
      } else if (code == phrases && start > 0) {
        copy(previous, start - previous + 1);
      } else {
        throw corrupt();
      }
      if (start > 0) {
        remember(previous, start - previous + 1);
      }
      previous = start;
    }
  }

  /** An end code that is followed by more data was a chance reading of damaged input. */
  private String finish() throws Damage {
    if (input.substring(position).replace("=", "").length() > 1) {
      throw corrupt();
    }
    return new String(output, 0, length);
  }

  private Damage corrupt() {
    return new Damage(this, /* cutShort= */ false);
  }

  /** Copies one character at a time, since a phrase may end with its own first character. */
  private void copy(int from, int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      output[length++] = output[from + i];
    }
  }

  private void reserve(int more) {
    if (length + more > output.length) {
      Limit.PAYLOAD_BYTES.check((long) length + more);
      output = Arrays.copyOf(output, Math.min(2 * (length + more), Limit.PAYLOAD_BYTES.maximum()));
    }
  }

  private void remember(int start, int count) {
    if (phrases == starts.length) {
      starts = Arrays.copyOf(starts, 2 * phrases);
      lengths = Arrays.copyOf(lengths, 2 * phrases);
    }
    starts[phrases] = start;
    lengths[phrases++] = count;
  }

  private int read(int bits) throws Damage {
    while (buffered < bits) {
      if (position == input.length() || input.charAt(position) == '=') {
        throw new Damage(this, /* cutShort= */ true);
      }
      char letter = input.charAt(position++);
      if (letter >= SIXTETS.length || SIXTETS[letter] < 0) {
        throw new PangridException(
            "the link's payload is corrupt: character " + position + " is \"" + letter + "\"");
      }
      buffer |= (long) SIXTETS[letter] << buffered;
      buffered += 6;
    }
    int value = (int) (buffer & ((1L << bits) - 1));
    buffer >>>= bits;
    buffered -= bits;
    return value;
  }

  /** Each letter's six bits, reversed, since codes come lowest bit first. */
  private static byte[] sixtets() {
    byte[] table = new byte[128];
    Arrays.fill(table, (byte) -1);
    for (int i = 0; i < ALPHABET.length(); i++) {
      table[ALPHABET.charAt(i)] = (byte) (Integer.reverse(i) >>> 26);
    }
    table['-'] = table['/'];
    return table;
  }
}
