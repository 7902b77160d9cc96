package io.github.pangrid.format;

import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a reader has to say about its input. A remark that comes again is counted, not repeated. */
public final class Notes {
  private final Map<Warning, Integer> warnings = new LinkedHashMap<>();
  private final Set<String> unread = new LinkedHashSet<>();

  /**
   * For an oddity that costs the solver nothing. What is left out belongs to {@link #cannotHold}.
   */
  public void warn(String what, String message) {
    warnings.merge(new Warning(what, message), 1, Integer::sum);
  }

  /** For content that the puzzle will lack. Every later write reports it as dropped. */
  public void cannotHold(String what, String message) {
    warn(what, message);
    unread.add(message);
  }

  /**
   * For a part that the app does not draw either. It is a loss only if it holds a text, which was
   * meant for someone. The text may be a secret, and is not repeated.
   */
  public void invisible(String what, String part, String text) {
    if (text.isBlank()) {
      warn(what, part + " is invisible, and is skipped.");
    } else {
      cannotHold(what, part + " has no place on the board, so its text is left out.");
    }
  }

  public List<Warning> warnings() {
    List<Warning> all = new ArrayList<>();
    warnings.forEach(
        (warning, count) ->
            all.add(
                count == 1
                    ? warning
                    : new Warning(warning.what(), warning.message() + " (" + count + " times)")));
    return all;
  }

  public List<String> unread() {
    return List.copyOf(unread);
  }
}
