package io.github.pangrid.infer;

import java.util.ArrayList;
import java.util.List;

/** The tokens that a piece of a rules text boils down to. */
record Gist(List<String> tokens) {
  static boolean isNumber(String token) {
    return token.chars().allMatch(letter -> letter >= '0' && letter <= '9');
  }

  boolean has(String token) {
    return tokens.contains(token);
  }

  /** The first of its tokens that is among these; empty if none is. */
  String first(String... choices) {
    return tokens.stream().filter(List.of(choices)::contains).findFirst().orElse("");
  }

  boolean isKnown() {
    return tokens.stream().noneMatch(token -> token.startsWith(Lexicon.UNKNOWN));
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

  /** Each token after a space, which is the form that patterns are matched against. */
  @Override
  public String toString() {
    return tokens.isEmpty() ? "" : " " + String.join(" ", tokens);
  }
}
