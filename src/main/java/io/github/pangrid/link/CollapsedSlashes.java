package io.github.pangrid.link;

import io.github.pangrid.codec.LzString;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Restores an LZ-String payload in which a server or a chat app made {@code /} of {@code //}. */
final class CollapsedSlashes {
  /** How many characters the search may handle, which takes a fraction of a second. */
  private static final long BUDGET = 30_000_000;

  /** Its cost, against that of decoding. */
  private static final long RECOMPRESSING = 20;

  private static final int MOST_SLASHES = 30;

  /** A decoder stumbles soon after the place where a character is missing. */
  private static final int SUSPECTS = 8;

  private final Set<String> bodies = new HashSet<>();
  private long spent;

  private CollapsedSlashes() {}

  /**
   * The text, if exactly one way to double slashes gives a payload that the compressor would have
   * written.
   */
  static Optional<String> restored(String payload, LzString.Damage damage) {
    CollapsedSlashes search = new CollapsedSlashes();
    search.doubleOneOf(payload, 0, damage.position, MOST_SLASHES);
    return search.bodies.size() == 1 && search.spent < BUDGET
        ? search.bodies.stream().findFirst()
        : Optional.empty();
  }

  private void doubleOneOf(String payload, int from, int stumbledAt, int slashesLeft) {
    int slash = stumbledAt;
    for (int i = 0;
        i < SUSPECTS
            && slashesLeft > 0
            && spent < BUDGET
            && (slash = payload.lastIndexOf('/', slash - 1)) >= from;
        i++) {
      String mended = payload.substring(0, slash) + '/' + payload.substring(slash);
      try {
        String body = LzString.decompress(mended);
        spent += RECOMPRESSING * body.length();
        if (spent < BUDGET && unpadded(LzString.compress(body)).equals(unpadded(mended))) {
          bodies.add(body);
        }
      } catch (LzString.Damage damage) {
        spent += mended.length() + damage.decoded;
        if (damage.position > stumbledAt + 1) {
          doubleOneOf(mended, slash + 1, damage.position, slashesLeft - 1);
        }
      }
    }
  }

  private static String unpadded(String payload) {
    return payload.replace("=", "");
  }
}
