package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.genre.Sort;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import java.util.List;

/** Kin-Kon-Kan's clues round the board: first all their letters, and then a number for each. */
record Beams() implements Codec {
  private static final Sign BEAM = Sort.named("beam").sign();
  private static final Sign LETTER = Sort.named("letter").sign();
  private static final RunLength LETTERS =
      new RunLength(Course.FOUR_SIDES, Alphabet.named("beams").withNumbersAs(LETTER));
  private static final Alphabet NUMBERS = Alphabet.named("number8");

  @Override
  public void read(Cursor body, Sheet sheet) {
    Sheet letters = new Sheet(sheet.rows, sheet.cols);
    LETTERS.read(body, letters);
    letters.forEach(
        (place, letter) -> {
          Sign number = NUMBERS.readSign(body);
          sheet.put(
              place,
              BEAM.with(
                  List.of(letter.value(0), number == null ? PencilClue.HIDDEN : number.value(0))));
        });
  }

  @Override
  public String write(Sheet sheet) {
    Sheet letters = new Sheet(sheet.rows, sheet.cols);
    StringBuilder numbers = new StringBuilder();
    for (Place place : Course.FOUR_SIDES.on(sheet)) {
      Sign beam = sheet.at(place, BEAM).orElse(BEAM);
      Sign letter = LETTER.with(beam.value(0));
      Sign number = Alphabet.NUMBER.with(beam.value(1));
      if (LETTERS.alphabet().spells(letter) && NUMBERS.spells(number)) {
        letters.put(place, letter);
        numbers.append(NUMBERS.write(number));
      }
    }
    return LETTERS.write(letters) + numbers;
  }
}
