package io.github.pangrid.format.puzzlink;

import io.github.pangrid.format.Notes;
import io.github.pangrid.link.Tool;

/** A body while it is read, and what has been wrong with it so far. */
final class Cursor {
  private final String body;
  private int at;
  private boolean endedEarly;
  private int firstStranger = -1;

  Cursor(String body) {
    this.body = body;
  }

  boolean atEnd() {
    return at >= body.length();
  }

  /** Whether there is more to read. If not, the body is too short. */
  boolean hasMore() {
    endedEarly |= atEnd();
    return !atEnd();
  }

  int position() {
    return at;
  }

  void returnTo(int position) {
    at = position;
  }

  /** Passes the text if it comes next. */
  boolean take(String text) {
    boolean there = body.startsWith(text, at);
    at += there ? text.length() : 0;
    return there;
  }

  /** Passes so many digits and gives their value, or else passes nothing and gives -1. */
  int number(int digits, int radix) {
    int value = 0;
    for (int i = at; i < at + digits; i++) {
      int digit = i < body.length() ? Spelling.DIGITS.indexOf(body.charAt(i)) : -1;
      if (digit < 0 || digit >= radix) {
        return -1;
      }
      value = value * radix + digit;
    }
    at += digits;
    return value;
  }

  /** Passes one digit. Any other character counts as 0. */
  int digit(int radix) {
    int digit = number(1, radix);
    if (digit < 0) {
      passStranger();
    }
    return Math.max(0, digit);
  }

  /** Passes a decimal number and the slash after it; -1 if there is none. */
  int field() {
    int length = 0;
    while (length < 9
        && at + length < body.length()
        && Character.isDigit(body.charAt(at + length))) {
      length++;
    }
    int value = length == 0 ? -1 : number(length, 10);
    if (value < 0 && hasMore()) {
      doubt();
    }
    take("/");
    return value;
  }

  /** Passes a character that means nothing here. */
  void passStranger() {
    doubt();
    at++;
  }

  /** Notes that what was just read makes no sense. */
  void doubt() {
    firstStranger = firstStranger < 0 ? at : firstStranger;
  }

  Tool.Fit fit() {
    if (firstStranger >= 0 || !atEnd()) {
      return Tool.Fit.ODD;
    }
    return endedEarly ? Tool.Fit.SHORT : Tool.Fit.WHOLE;
  }

  void report(Notes notes) {
    if (firstStranger >= 0) {
      notes.warn(
          "link",
          "The link makes no sense at character %d of its clues, so those from there on may be wrong."
              .formatted(Math.min(body.length(), firstStranger + 1)));
    }
    if (endedEarly) {
      notes.warn(
          "link",
          "The link is too short for its board, so clues may be missing. Check that all of it was"
              + " copied.");
    } else if (!atEnd()) {
      int surplus = body.length() - at;
      notes.warn(
          "link",
          "The link is too long for its board, so its last %s ignored."
              .formatted(surplus == 1 ? "character is" : surplus + " characters are"));
    }
  }
}
