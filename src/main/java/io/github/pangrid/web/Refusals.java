package io.github.pangrid.web;

import io.github.pangrid.codec.CutShort;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.report.internal.Errors;
import io.github.pangrid.report.internal.Offline;

/** Failures in the page's words, for someone who has no terminal. */
final class Refusals {
  private Refusals() {}

  static JsonRow row(String error) {
    return new JsonRow().put("ok", false).put("error", error);
  }

  static String describe(Throwable failure) {
    if (failure instanceof CutShort) {
      return "this link is cut short, as chat programs and spreadsheets often leave a long one";
    } else if (failure instanceof OutOfMemoryError) {
      return "there is too little memory for this: try fewer or smaller puzzles";
    }
    return Errors.describe(failure);
  }

  /** With what to do next as its {@code advice}. */
  static JsonRow ofReading(String input, Throwable failure) {
    return row(describe(failure)).put("advice", advice(input, failure));
  }

  /** Empty where the failure's own message gives it. */
  private static String advice(String input, Throwable failure) {
    if (failure instanceof CutShort) {
      return "Copy all of it again from its tool, or ask for it in a text file.";
    } else if (failure instanceof Offline) {
      return "";
    } else if (Pasted.json(input).isPresent()) {
      return "Mend the file, or save it again from its tool.";
    }
    return Pasted.links(input).stream()
        .findFirst()
        .map(link -> advice(link.kind()))
        .orElse("Paste the puzzle's whole link, or add a file that its tool has saved.");
  }

  private static String advice(Address.Kind link) {
    return switch (link) {
      case LONG -> "Copy the link again. If it still fails, this puzzle must stay in its own tool.";
      case NO_PUZZLE -> "";
      case OTHER_TOOL -> "Export it from there for f-puzzles or SudokuPad, or paste its digits.";
      case SHORT, PAGE -> "Open it in your browser, and look for the puzzle's own long link there.";
    };
  }
}
