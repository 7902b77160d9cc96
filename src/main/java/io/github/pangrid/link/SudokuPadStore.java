package io.github.pangrid.link;

import io.github.pangrid.codec.LzString;
import io.github.pangrid.codec.Percent;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks up a SudokuPad id in the three places that the app does. */
final class SudokuPadStore {
  private static final Pattern WRAPPED_ID =
      Pattern.compile("\\{\\s*\"result\"\\s*:\\s*\"([^\"]*+)\"\\s*}");
  private static final Pattern ERROR =
      Pattern.compile("(?s)\\{[^\\[]{0,200}?\"(error|message)\"\\s*:[^\\[]{0,2000}");

  private SudokuPadStore() {}

  /**
   * The first answer that can be read, or else the first that is a link at all. A failure is passed
   * on only if there is neither.
   */
  static String linkOf(String id, Hosts hosts, Predicate<String> isReadable) {
    String name = "sudokupad.app/" + id;
    String unreadable = "";
    PangridException failure = null;
    for (String place : placesOf(Percent.encode(id))) {
      try {
        Fetcher.Reply reply = hosts.afterRedirects(place);
        if (reply.isDead()) {
          continue;
        }
        String host = place.substring(0, place.indexOf('/'));
        String asked = name.startsWith(host) ? name : name + ", asked of " + host + ",";
        String link = linkIn(reply.requireBody(asked).strip(), asked);
        if (isReadable.test(link)) {
          return link;
        }
        unreadable = unreadable.isEmpty() ? link : unreadable;
      } catch (PangridException e) {
        failure = failure == null ? e : failure;
      }
    }
    if (unreadable.isEmpty()) {
      throw failure == null ? Fetcher.Reply.dead(name) : failure;
    }
    return unreadable;
  }

  private static List<String> placesOf(String id) {
    return List.of(
        "sudokupad.app/api/puzzle/" + id.replace("%2F", "/"),
        "sudokupad.svencodes.com/ctclegacy/" + id,
        "firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/" + id + "?alt=media");
  }

  private static String linkIn(String reply, String name) {
    if (ERROR.matcher(reply).matches()) {
      throw new PangridException(name + " answers with an error: " + excerpt(reply));
    }
    String body = unwrapped(reply);
    if (body.startsWith("{") && !body.endsWith("}")) {
      throw new PangridException(name + " answers with a puzzle that is cut short: try again");
    }

    if (body.startsWith("<")) {
      throw new PangridException(name + " answers with a web page instead of a puzzle");
    }
    String link = "https://sudokupad.app/" + asId(body);
    Address address = Address.of(link);
    if (Tools.all().noneMatch(tool -> tool.claim(address) == Tool.Claim.BY_PATH)) {
      throw new PangridException(name + " answers with no puzzle, but: " + excerpt(reply));
    }
    return link;
  }

  private static String unwrapped(String reply) {
    Matcher wrapped = WRAPPED_ID.matcher(reply);
    if (wrapped.matches()) {
      return wrapped.group(1);
    }
    return reply.startsWith("%7B") ? Percent.decode(reply) : reply;
  }

  /** A store holds a puzzle's JSON, an f-puzzles payload, or a long id with its prefix. */
  private static String asId(String body) {
    if (body.startsWith("{")) {
      return "scl" + LzString.compress(body);
    }
    return body.startsWith("N4") ? "fpuz" + body : body;
  }

  /** On one line, and without anything that a terminal would obey. */
  private static String excerpt(String reply) {
    return reply.substring(0, Math.min(reply.length(), 120)).replaceAll("[\\p{C}\\s]+", " ");
  }
}
