package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.PencilClue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The spellings of clues that hold several numbers. */
final class Clusters {
  private Clusters() {}

  /** Two to four numbers, as the digits of one number in two characters. A digit 0 is hidden. */
  record Tapa() implements Spelling {
    private static final Sign SORT = Sort.named("tapa").sign();

    /** The clues of one length, whose codes start at {@code first}. */
    private record Block(int length, int radix, int first) {
      int end() {
        return first + (int) Math.pow(radix, length);
      }
    }

    private static final List<Block> BLOCKS =
        List.of(new Block(2, 6, 360), new Block(3, 4, 396), new Block(4, 2, 460));

    @Override
    public Optional<Word> read(Cursor body) {
      int code = body.number(2, 36);
      return BLOCKS.stream()
          .filter(block -> code >= block.first && code < block.end())
          .findFirst()
          .map(
              block -> {
                String digits = Integer.toString(code - block.first, block.radix);
                String padded = "0".repeat(block.length - digits.length()) + digits;
                return new Word(
                    SORT.with(
                        padded
                            .replace("0", PencilClue.HIDDEN)
                            .chars()
                            .mapToObj(Character::toString)
                            .toList()),
                    0);
              });
    }

    @Override
    public Optional<String> spell(Sign sign) {
      String digits = String.join("", sign.values());
      return BLOCKS.stream()
          .filter(
              block ->
                  sign.isSortOf(SORT)
                      && block.length == sign.values().size()
                      && digits.matches("[?1-" + (block.radix - 1) + "]{" + block.length + "}"))
          .findFirst()
          .map(
              block ->
                  Integer.toString(
                      block.first
                          + Integer.parseInt(digits.replace(PencilClue.HIDDEN, "0"), block.radix),
                      36));
    }
  }

  /** Four numbers in a row. One that is absent is spelled as a hidden one. */
  record Compass(Alphabet numbers) implements Spelling {
    private static final Sign SORT = Sort.named("compass").sign();

    @Override
    public Optional<Word> read(Cursor body) {
      List<String> values = new ArrayList<>();
      while (values.size() < 4) {
        Sign number = numbers.readSign(body);
        if (number == null) {
          return Optional.empty();
        }
        values.add(number.value(0).replace(PencilClue.HIDDEN, ""));
      }
      return Optional.of(new Word(SORT.with(values), 0));
    }

    @Override
    public Optional<String> spell(Sign sign) {
      List<Sign> four =
          IntStream.range(0, 4)
              .mapToObj(sign::value)
              .map(value -> Alphabet.NUMBER.with(value.isEmpty() ? PencilClue.HIDDEN : value))
              .toList();
      return sign.isSortOf(SORT) && four.stream().allMatch(numbers::spells)
          ? Optional.of(four.stream().map(numbers::write).collect(Collectors.joining()))
          : Optional.empty();
    }
  }

  /** Kakuro's sums down and across, with a character each, or a dot for neither. */
  record TwoSums() implements Spelling {
    static final Sign BLANK = Sort.named("sums").sign().with(List.of("", ""));

    private static final String CHARACTERS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** Empty for a sum that is absent. */
    static String readOne(Cursor body) {
      for (int sum = 0; sum < CHARACTERS.length(); sum++) {
        if (body.take(CHARACTERS.substring(sum, sum + 1))) {
          return Integer.toString(sum);
        }
      }
      if (body.hasMore() && !body.take("-")) {
        body.passStranger();
      }
      return "";
    }

    static String spellOne(String value) {
      int sum = Sign.number(value).orElse(CHARACTERS.length());
      return sum < CHARACTERS.length() ? CHARACTERS.substring(sum, sum + 1) : "-";
    }

    @Override
    public Optional<Word> read(Cursor body) {
      return Optional.of(
          new Word(body.take(".") ? BLANK : BLANK.with(List.of(readOne(body), readOne(body))), 0));
    }

    @Override
    public Optional<String> spell(Sign sign) {
      String text = spellOne(sign.value(0)) + spellOne(sign.value(1));
      return sign.isSortOf(BLANK) ? Optional.of(text.equals("--") ? "." : text) : Optional.empty();
    }
  }
}
