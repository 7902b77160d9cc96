package io.github.pangrid.inspect;

import java.util.List;

/** Places that cut a long link, or refuse it. */
public final class LinkLimits {
  private record Place(String name, int longest) {}

  private static final List<Place> PLACES =
      List.of(
          new Place("a Discord message", 2000),
          new Place("an Excel hyperlink", 2079),
          new Place("a QR code", 2953),
          new Place("a Telegram message", 4096),
          new Place("Penpa+'s shortener", 7360),
          new Place("a Windows command line", 8191),
          new Place("an Excel cell", 32767));

  private LinkLimits() {}

  /** Each place that a link of this length is too long for, with its limit. */
  public static List<String> passedBy(int length) {
    return PLACES.stream()
        .filter(place -> length > place.longest())
        .map(place -> place.name() + " (" + place.longest() + ")")
        .toList();
  }
}
