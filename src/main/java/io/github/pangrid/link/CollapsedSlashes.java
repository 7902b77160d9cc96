package io.github.pangrid.link;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Restores an LZ-String payload in which a server or a chat app made {@code /} of {@code //}. */
final class CollapsedSlashes {
  private static final int LONGEST_PAYLOAD = 100_000;
  private static final int MOST_TRIES = 400;

  /** A decoder stumbles soon after the place where a character is missing. */
  private static final int SUSPECTS = 5;

  private final Set<String> bodies = new HashSet<>();
  private int tries;

  private CollapsedSlashes() {}

  /**
   * The text, if exactly one way to double slashes gives a payload that the compressor would have
   * written.
   */
  static Optional<String> restored(String payload, int stumbledAt) {
    if (payload.length() > LONGEST_PAYLOAD || payload.contains("//")) {
      return Optional.empty();
    }
    CollapsedSlashes search = new CollapsedSlashes();
    search.doubleOneOf(payload, 0, stumbledAt);
    return search.bodies.size() == 1 && search.tries < MOST_TRIES
        ? search.bodies.stream().findFirst()
        : Optional.empty();
  }

  private void doubleOneOf(String payload, int from, int stumbledAt) {
    int slash = stumbledAt;
    for (int i = 0;
        i < SUSPECTS
            && (slash = payload.lastIndexOf('/', slash - 1)) >= from
            && ++tries < MOST_TRIES;
        i++) {
      String mended = payload.substring(0, slash) + '/' + payload.substring(slash);
      try {
        String body = LzString.decompress(mended);
        if (unpadded(LzString.compress(body)).equals(unpadded(mended))) {
          bodies.add(body);
        }
      } catch (LzString.Damage damage) {
        if (damage.position > stumbledAt || i == 0) {
          doubleOneOf(mended, slash + 1, damage.position);
        }
      }
    }
  }

  private static String unpadded(String payload) {
    return payload.replace("=", "");
  }
}
