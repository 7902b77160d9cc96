package io.github.pangrid.format.penpa;

import io.github.pangrid.Samples;
import io.github.pangrid.codec.Deflate;
import java.util.function.UnaryOperator;

/** Variations on the 4×4 link of {@link Samples#penpa}. */
final class PenpaLinks {
  private PenpaLinks() {}

  static String of(String question) {
    return Samples.penpa("", "{" + question + "}", "{}", "");
  }

  static String ofPayload(String payload) {
    return "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
        + Deflate.compress(Samples.json(payload));
  }

  static String changed(String link, UnaryOperator<String> change) {
    return ofPayload(change.apply(Samples.payload(link)));
  }
}
