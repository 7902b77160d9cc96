package io.github.pangrid.infer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.report.internal.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples of {@code sayings.txt}. */
class SayingsTest {
  static Stream<Arguments> examples() {
    List<Arguments> examples = new ArrayList<>();
    String saying = "";
    for (String line : Resources.text(Grammar.class, "sayings.txt").lines().toList()) {
      String[] halves = line.strip().split(" +", 2);
      saying = line.startsWith(" ") ? saying : line;
      if (halves[0].equals("yes") || halves[0].equals("no")) {
        examples.add(Arguments.of(saying, halves[0].equals("yes"), halves[1]));
      }
    }
    return examples.stream();
  }

  private static List<String> sayings(String sentence) {
    return new Parser().read(sentence).statements().stream().map(Statement::saying).toList();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void aSayingIsFoundInItsExamplesAlone(String saying, boolean holds, String sentence) {
    assertThat(sayings(sentence).contains(saying))
        .as("%s", Lexicon.gist(sentence.toLowerCase(Locale.ROOT)))
        .isEqualTo(holds);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "One of the red lines holds a set of consecutive digits.",
        "Digits in a cage multiply to its clue, except in the corners.",
        "If a line is grey, its digits add up to 10.",
        "The odd digits in a cage add up to its clue.",
        "Shaded digits in a cage add up to a prime number.",
        "Neighbours on a red line may add up to a prime number.",
        "The rule that adjacent digits never sum to 10 does not apply.",
        "A clue outside the grid is the product of the odd digits on its diagonal."
      })
  void aTwistIsNotTakenForThePlainRule(String sentence) {
    assertThat(sayings(sentence)).isEmpty();
  }

  @Test
  void aTotalAndDifferentDigitsAreNotDifferentTotals() {
    assertThat(sayings("The digits in a cage add up to its clue and are different."))
        .containsExactly("total", "no-repeats");
  }
}
