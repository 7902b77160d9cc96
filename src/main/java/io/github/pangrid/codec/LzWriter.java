package io.github.pangrid.codec;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Compresses as LZ-String does, letter for letter.
 *
 * <p>The Java port makes a string of every phrase, which took a third of a batch's time. Here the
 * phrases are a tree in three arrays, indexed by their codes. Code 0 stands for none.
 */
final class LzWriter {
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

  private byte[] output = new byte[2048];
  private int length;
  private long buffer;
  private int buffered;

  private int[] singles = new int[128];
  private char[] lastLetters = new char[2048];
  private int[] firstChildren = new int[lastLetters.length];
  private int[] nextSiblings = new int[lastLetters.length];
  private int phrases = LzString.END + 1;

  /** Whether the phrase at hand is a letter that the reader has not met yet. */
  private boolean unsent;

  /** How many codes the reader knows, which sets their width. */
  private int known = LzString.END + 1;

  private LzWriter() {}

  static String compress(String text) {
    return new LzWriter().run(text.toCharArray());
  }

  private String run(char[] text) {
    int phrase = 0;
    for (char letter : text) {
      int longer = firstChildren[phrase];
      while (longer != 0 && lastLetters[longer] != letter) {
        longer = nextSiblings[longer];
      }
      phrase = longer != 0 ? longer : startAnew(phrase, letter);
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
    if (letter >= singles.length) {
      singles = Arrays.copyOf(singles, 2 * letter);
    }
    boolean isNew = singles[letter] == 0;
    if (isNew) {
      singles[letter] = add(letter);
    }
    if (phrase != 0) {
      send(phrase);
      int longer = add(letter);
      nextSiblings[longer] = firstChildren[phrase];
      firstChildren[phrase] = longer;
    }
    unsent = isNew;
    return singles[letter];
  }

  private int add(char lastLetter) {
    if (phrases == lastLetters.length) {
      lastLetters = Arrays.copyOf(lastLetters, 2 * phrases);
      firstChildren = Arrays.copyOf(firstChildren, 2 * phrases);
      nextSiblings = Arrays.copyOf(nextSiblings, 2 * phrases);
    }
    lastLetters[phrases] = lastLetter;
    return phrases++;
  }

  private void send(int phrase) {
    if (unsent) {
      char letter = lastLetters[phrase];
      write(letter < 256 ? LzString.NEW_BYTE : LzString.NEW_CHAR, width());
      write(letter, letter < 256 ? 8 : 16);

      known++;
    } else {
      write(phrase, width());
    }
    known++;
  }

  private int width() {
    return 32 - Integer.numberOfLeadingZeros(known - 1);
  }

  private void write(int value, int bits) {
    if (length + 8 > output.length) {
      output = Arrays.copyOf(output, 2 * length);
    }
    buffer |= (long) value << buffered;
    for (buffered += bits; buffered >= 6; buffered -= 6) {
      output[length++] = LETTERS[(int) buffer & 63];
      buffer >>>= 6;
    }
  }
}
