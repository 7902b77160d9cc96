package io.github.pangrid.link;

import io.github.pangrid.report.Limit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Compresses as LZ-String does, letter for letter.
 *
 * <p>The Java port makes a string of every phrase, which took a third of a batch's time. Here a
 * phrase is the code of a shorter one and a letter.
 */
final class LzWriter {
  private static final int LETTER_BITS = 16;
  private static final int CODE_BITS = 24;

  /**
   * By their six bits in the order of writing, where the lowest goes first and is the letter's
   * highest.
   */
  private static final byte[] LETTERS = new byte[64];

  static {
    for (int bits = 0; bits < LETTERS.length; bits++) {
      LETTERS[bits] = (byte) LzString.ALPHABET.charAt(Integer.reverse(bits) >>> 26);
    }
  }

  private byte[] output = new byte[1024];
  private int length;
  private long buffer;
  private int buffered;

  /**
   * An open hash table. An entry is a phrase and its next letter, then their code. A single letter
   * follows phrase 0.
   */
  private long[] table;

  private int phrases = LzString.END + 1;

  /** The letters that have a code, but that the reader has not been sent yet. */
  private final Deque<Unsent> unsent = new ArrayDeque<>();

  /** How many codes the reader knows, which sets their width. */
  private int known = LzString.END + 1;

  private record Unsent(int code, char letter) {}

  /** A phrase of a puzzle's JSON is about six letters long. */
  private LzWriter(int textLength) {
    table = new long[Integer.highestOneBit(Math.min(1 << 18, Math.max(1 << 10, 2 * textLength)))];
  }

  static String compress(
      String text) { // No reader takes more, and the codes would outgrow their bits.
    Limit.PAYLOAD_BYTES.check(text.length());
    return new LzWriter(text.length()).run(text);
  }

  private String run(String text) {
    int phrase = 0;
    char[] letters = text.toCharArray();
    for (char letter : letters) {
      int slot = slot((long) phrase << LETTER_BITS | letter);
      phrase =
          table[slot] == 0 ? startAnew(phrase, letter) : (int) table[slot] & ((1 << CODE_BITS) - 1);
    }
    if (phrase != 0) {
      send(phrase);
    }
    write(LzString.END, width());
    // The original always fills one more letter, even an empty one.
    write(0, 6 - buffered);
    return new String(output, 0, length, StandardCharsets.ISO_8859_1) + "=".repeat(-length & 3);
  }

  /** Ends a phrase that this letter does not continue, and returns the letter's own code. */
  private int startAnew(int phrase, char letter) {
    int code = (int) table[slot(letter)] & ((1 << CODE_BITS) - 1);
    if (code == 0) {
      code = add(letter);
      unsent.add(new Unsent(code, letter));
    }
    if (phrase != 0) {
      send(phrase);
      add((long) phrase << LETTER_BITS | letter);
    }
    return code;
  }

  private int slot(long key) {
    long[] entries = table;
    int mask = entries.length - 1;
    int slot = (int) ((((key * 0x9e3779b97f4a7c15L) >>> 32) * entries.length) >>> 32);
    while (entries[slot] != 0 && entries[slot] >>> CODE_BITS != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(long key) {
    if (2 * phrases > table.length) {
      long[] old = table;
      table = new long[old.length * 2];
      for (long entry : old) {
        if (entry != 0) {
          table[slot(entry >>> CODE_BITS)] = entry;
        }
      }
    }
    table[slot(key)] = key << CODE_BITS | phrases;
    return phrases++;
  }

  private void send(int phrase) {
    if (unsent.isEmpty() || unsent.element().code() != phrase) {
      write(phrase, width());
    } else {
      char letter = unsent.remove().letter();
      write(letter < 256 ? LzString.NEW_BYTE : LzString.NEW_CHAR, width());
      write(letter, letter < 256 ? 8 : LETTER_BITS);
      known++;
    }
    known++;
  }

  private int width() {
    return 32 - Integer.numberOfLeadingZeros(known - 1);
  }

  private void write(int value, int bits) {
    output = length + 8 > output.length ? Arrays.copyOf(output, 2 * length) : output;
    buffer |= (long) value << buffered;
    for (buffered += bits; buffered >= 6; buffered -= 6) {
      output[length++] = LETTERS[(int) buffer & 63];
      buffer >>>= 6;
    }
  }
}
