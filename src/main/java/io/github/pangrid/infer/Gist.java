package io.github.pangrid.infer;

import io.github.pangrid.geometry.Decimals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The tokens that a piece of a rules text boils down to. */
record Gist(List<String> tokens) {
  static final Gist EMPTY = new Gist(List.of());

  static boolean isNumber(String token) {
    return Decimals.isDigits(token);
  }

  boolean has(String token) {
    return tokens.contains(token);
  }

  /** The first of its tokens that is among these; empty if none is. */
  String first(String... choices) {
    List<String> among = Arrays.asList(choices);
    for (String token : tokens) {
      if (among.contains(token)) {
        return token;
      }
    }
    return "";
  }

  boolean isKnown() {
    for (String token : tokens) {
      if (token.startsWith(Lexicon.UNKNOWN)) {
        return false;
      }
    }
    return true;
  }

  List<Integer> numbers() {
    return tokens.stream().filter(Gist::isNumber).map(Integer::valueOf).toList();
  }

  Gist withoutFirstNumber() {
    List<String> rest = new ArrayList<>(tokens);
    tokens.stream().filter(Gist::isNumber).findFirst().ifPresent(rest::remove);
    return new Gist(rest);
  }

  /** What follows the first of these tokens. */
  Gist after(String... choices) {
    return new Gist(tokens.subList(tokens.indexOf(first(choices)) + 1, tokens.size()));
  }

  /** Each token after a space. */
  @Override
  public String toString() {
    return tokens.isEmpty() ? "" : " " + String.join(" ", tokens);
  }
}
