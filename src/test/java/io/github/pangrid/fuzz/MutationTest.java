package io.github.pangrid.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Changes the values in decoded fixtures, which gets past the syntax that stops most random bytes.
 */
class MutationTest {
  private static final Pattern VALUE =
      Pattern.compile(
          "\"[^\"\\\\]*\"|-?\\d+(\\.\\d+)?|\\[[^\\[\\]{}]*]|\\{[^\\[\\]{}]*}|true|false");
  private static final List<String> ODD =
      List.of(
          "null",
          "0",
          "-1",
          "1",
          "2",
          "7",
          "0.5",
          "9999",
          "2147483647",
          "1e308",
          "\"\"",
          "\"r0c0\"",
          "\"R99C99\"",
          "[]",
          "[[]]",
          "{}",
          "[null]",
          "true",
          "\"\\ud83d\"");
  private static final int ROUNDS = Integer.getInteger("pangrid.mutations", 250);

  @ParameterizedTest
  @EnumSource(Parser.class)
  void onlyAResultOrOurOwnErrorComesOut(Parser parser) {
    List<String> seeds = parser.seeds();
    assertThat(seeds).allMatch(parser::take);
    assertThat(
            IntStream.range(0, ROUNDS)
                .parallel()
                .mapToObj(
                    round -> {
                      Random random = new Random(round);
                      String text =
                          mutated(mutated(seeds.get(round % seeds.size()), random), random);
                      try {
                        parser.take(text);
                        return "";
                      } catch (RuntimeException | StackOverflowError e) {
                        return round
                            + ": "
                            + e
                            + " at "
                            + Stream.of(e.getStackTrace())
                                .filter(frame -> frame.getClassName().contains("pangrid"))
                                .limit(2)
                                .toList();
                      }
                    })
                .filter(failure -> !failure.isEmpty()))
        .isEmpty();
  }

  private static String mutated(String text, Random random) {
    List<MatchResult> values = VALUE.matcher(text).results().toList();
    if (values.isEmpty()) {
      return text.substring(random.nextInt(text.length()));
    }
    MatchResult value = values.get(random.nextInt(values.size()));
    String other =
        random.nextBoolean()
            ? ODD.get(random.nextInt(ODD.size()))
            : values.get(random.nextInt(values.size())).group();
    return text.substring(0, value.start()) + other + text.substring(value.end());
  }
}
