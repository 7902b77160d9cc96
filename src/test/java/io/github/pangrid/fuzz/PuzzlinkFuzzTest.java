package io.github.pangrid.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Damages the bodies of every genre, which {@link MutationTest}'s changes to JSON values do not.
 */
class PuzzlinkFuzzTest {
  private static final String CHARACTERS =
      "0123456789abcdefghijklmnopqrstuvwxyzABZ....----////+=@%*$_";
  private static final int ROUNDS = Integer.getInteger("pangrid.mutations", 1500);

  @Test
  void onlyAResultOrOurOwnErrorComesOut() {
    List<GenreRow> rows = GenreTable.rows();
    int read = 0;
    for (int round = 0; round < ROUNDS; round++) {
      Random random = new Random(round);
      String body =
          random
              .ints(random.nextInt(40), 0, CHARACTERS.length())
              .mapToObj(i -> CHARACTERS.substring(i, i + 1))
              .collect(Collectors.joining());
      String query =
          "%s/%s%d/%d/%s"
              .formatted(
                  rows.get(round % rows.size()).id(),
                  List.of("", "", "d/", "p/", "v:/abcf/").get(random.nextInt(5)),
                  1 + random.nextInt(5),
                  1 + random.nextInt(5),
                  body);
      try {
        read += Parser.PUZZLINK.take(query) ? 1 : 0;
      } catch (RuntimeException fault) {
        throw new AssertionError(query, fault);
      }
    }
    assertThat(read).isGreaterThan(ROUNDS / 2);
  }
}
