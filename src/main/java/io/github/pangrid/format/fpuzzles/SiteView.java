package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.codec.Lenient;
import io.github.pangrid.format.Document;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** What f-puzzles.com shows of a puzzle that was prepared for SudokuPad, which hides it. */
final class SiteView {
  private static final Pattern SECRET = Pattern.compile("(?i)(solution|msgcorrect):");
  private static final Pattern INVISIBLE = Pattern.compile("#\\p{XDigit}{6}00");

  private SiteView() {}

  /** Setters enter the solution, or put it in a cage's label, to get an answer check. */
  static boolean showsAnswer(Document document) {
    JsonNode json = document.json();
    return json.path("grid")
            .valueStream()
            .flatMap(JsonNode::valueStream)
            .anyMatch(SiteView::isEntry)
        || json.path("cage").valueStream().anyMatch(SiteView::showsSecret);
  }

  private static boolean isEntry(JsonNode cell) {
    return Lenient.isTruthy(cell.path("value")) && !Lenient.isTruthy(cell.path("given"));
  }

  private static boolean showsSecret(JsonNode cage) {
    return SECRET.matcher(Lenient.text(cage.path("value"))).lookingAt()
        && !INVISIBLE.matcher(Lenient.text(cage.path("fontC"))).matches();
  }
}
