package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.model.Place;
import java.util.List;
import java.util.function.Function;

/**
 * Each character counts the empty places before the next sign.
 *
 * @param leap passes {@code span} places, with no sign after them
 * @param closed whether the places after the last sign are counted too
 */
record Gaps(Course course, Function<Place, Sign> sign, String leap, int span, boolean closed)
    implements Codec {
  @Override
  public void read(Cursor body, Sheet sheet) {
    List<Place> places = course.on(sheet);
    int next = 0;
    while (next < places.size() && (closed ? body.hasMore() : !body.atEnd())) {
      int gap = body.take(leap) ? span : body.number(1, span);
      if (gap < 0) {
        body.passStranger();
      } else if (gap < span && next + gap < places.size()) {
        sheet.put(places.get(next + gap), sign.apply(places.get(next + gap)));
      } else if (!closed && next + gap > places.size()) {
        body.doubt();
      }
      next += gap == span ? span : Math.max(0, gap) + 1;
    }
  }

  @Override
  public String write(Sheet sheet) {
    StringBuilder text = new StringBuilder();
    int gap = 0;
    for (Place place : course.on(sheet)) {
      if (sheet.at(place).contains(sign.apply(place))) {
        text.append(Spelling.DIGITS.charAt(gap));
        gap = 0;
      } else if (++gap == span) {
        text.append(leap);
        gap = 0;
      }
    }
    return closed && gap > 0
        ? text.append(Spelling.DIGITS.charAt(gap)).toString()
        : text.toString();
  }
}
