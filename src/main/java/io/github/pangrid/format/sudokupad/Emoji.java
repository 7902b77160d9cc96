package io.github.pangrid.format.sudokupad;

import io.github.pangrid.geometry.Decimals;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The app shows signs such as ↔ and ♦ as emoji unless a selector says otherwise. Everywhere else it
 * is the other way round.
 */
final class Emoji {
  private static final String AS_TEXT = "\ufe0e";
  private static final String AS_EMOJI = "\ufe0f";
  private static final Pattern SIGN =
      Pattern.compile(
          "([‼⁉ℹ↔-↙↩↪▪▫▶◀◻◼☀-☄☎☑☘☠☢☣☦☪☮☯☸-☺♀♂♠♣♥♦♨♻♾⚒⚔-⚗⚙⚛⚜⚠✂✈✉✏✒✔✖✝✡✳✴❄❇❣❤➡⤴⤵⬅-⬇])([\ufe0e\ufe0f]?)");

  private Emoji() {}

  static String fromApp(String text) {
    return selected(text, selector -> selector.equals(AS_TEXT) ? "" : AS_EMOJI);
  }

  static String forApp(String text) {
    return selected(text, selector -> selector.equals(AS_EMOJI) ? AS_EMOJI : AS_TEXT);
  }

  private static String selected(String text, UnaryOperator<String> selector) {
    return Decimals.integer(text) != null
        ? text
        : SIGN.matcher(text).replaceAll(sign -> sign.group(1) + selector.apply(sign.group(2)));
  }
}
