package io.github.pangrid.link;

import java.util.HashMap;
import java.util.Map;

/** Compresses as LZ-String does, letter for letter.
 *
 * <p>The Java port makes a string of every phrase, which took a third of a batch's time. Here a phrase is the code of a shorter one and a letter.
 */
final class LzWriter {
  private static final int LETTER_BITS = 16;

  private final StringBuilder output;
  private long buffer;
  private int buffered;

  // An open hash table from a phrase and its next letter to a code. A single letter follows phrase 0.
  private long[] keys = new long[1 << 12];
  private int[] codes = new int[keys.length];
  private int phrases = LzString.END + 1;

  /** The letters that have a code, but that the reader has not been sent yet. */
  private final Map<Integer, Character> unsent = new HashMap<>();
  /** How many codes the reader knows, which sets their width. */
  private int known = LzString.END + 1;

  private LzWriter(int length) { output = new StringBuilder(length / 2 + 8); }

  static String compress(String text) { return new LzWriter(text.length()).run(text); }

  private String run(String text) {
    int phrase = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      int longer = codes[slot(phrase, letter)];
      if (longer == 0) {
        longer = codes[slot(0, letter)];
        if (longer == 0) {
          longer = add(0, letter);
          unsent.put(longer, letter);
        }
        if (phrase != 0) {
          send(phrase);
          add(phrase, letter);
        }
      }
      phrase = longer;
    }
    if (phrase != 0) { send(phrase); }
    write(LzString.END, width());
    // The original always fills one more letter, even an empty one.
    write(0, 6 - buffered);
    return output.append("=".repeat(-output.length() & 3)).toString();
  }

  private int slot(int phrase, char letter) {
    long key = (long) phrase << LETTER_BITS | letter;
    int slot = (int) (key * 0x9e3779b97f4a7c15L >>> 32) & (keys.length - 1);
    while (codes[slot] != 0 && keys[slot] != key) { slot = (slot + 1) & (keys.length - 1); }
    return slot;
  }

  private int add(int phrase, char letter) {
    if (3 * phrases > keys.length) {
      long[] oldKeys = keys;
      int[] oldCodes = codes;
      keys = new long[oldKeys.length * 4];
      codes = new int[keys.length];
      for (int i = 0; i < oldKeys.length; i++) {
        if (oldCodes[i] != 0) { put((int) (oldKeys[i] >>> LETTER_BITS), (char) oldKeys[i], oldCodes[i]); }
      }
    }
    put(phrase, letter, phrases);
    return phrases++;
  }

  private void put(int phrase, char letter, int code) {
    int slot = slot(phrase, letter);
    keys[slot] = (long) phrase << LETTER_BITS | letter;
    codes[slot] = code;
  }

  private void send(int phrase) {
    Character letter = unsent.isEmpty() ? null : unsent.remove(phrase);
    if (letter == null) {
      write(phrase, width());
    } else {
      write(letter < 256 ? LzString.NEW_BYTE : LzString.NEW_CHAR, width());
      write(letter, letter < 256 ? 8 : LETTER_BITS);
      known++;
    }
    known++;
  }

  private int width() { return 32 - Integer.numberOfLeadingZeros(known - 1); }

  /** The lowest bit goes first, and is the highest of its letter. */
  private void write(int value, int bits) {
    buffer |= (long) value << buffered;
    for (buffered += bits; buffered >= 6; buffered -= 6) {
      output.append(LzString.ALPHABET.charAt(Integer.reverse((int) buffer) >>> 26));
      buffer >>>= 6;
    }
  }
}
