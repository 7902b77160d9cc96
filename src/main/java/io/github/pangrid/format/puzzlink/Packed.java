package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.model.Place;
import java.util.List;

/** Several places to a character, the first in its highest digit. A digit is 0, or picks a sign. */
record Packed(Course course, int placesPerCharacter, List<Sign> signs) implements Codec {
  private int base() {
    return signs.size() + 1;
  }

  private int radix() {
    return (int) Math.pow(base(), placesPerCharacter);
  }

  @Override
  public void read(Cursor body, Sheet sheet) {
    List<Place> places = course.on(sheet);
    for (int first = 0; first < places.size() && body.hasMore(); first += placesPerCharacter) {
      int packed = body.digit(radix());
      for (int i = first, weight = radix() / base();
          weight > 0 && i < places.size();
          i++, weight /= base()) {
        int digit = packed / weight % base();
        if (digit > 0) {
          sheet.put(places.get(i), signs.get(digit - 1));
        }
      }
    }
  }

  @Override
  public String write(Sheet sheet) {
    List<Place> places = course.on(sheet);
    StringBuilder text = new StringBuilder();
    for (int first = 0; first < places.size(); first += placesPerCharacter) {
      int packed = 0;
      for (int i = first; i < first + placesPerCharacter; i++) {
        List<Sign> here = i < places.size() ? sheet.at(places.get(i)) : List.of();
        packed =
            packed * base()
                + here.stream().mapToInt(sign -> signs.indexOf(sign) + 1).max().orElse(0);
      }
      text.append(Spelling.DIGITS.charAt(packed));
    }
    return text.toString();
  }
}
