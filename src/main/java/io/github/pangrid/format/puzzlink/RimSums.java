package io.github.pangrid.format.puzzlink;

import io.github.pangrid.format.puzzlink.Clusters.TwoSums;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Place;
import java.util.List;
import java.util.stream.Collectors;

/** Kakuro's black rim, which has a sum for each white cell of the top row and the left column. */
record RimSums() implements Codec {
  @Override
  public void read(Cursor body, Sheet sheet) {
    sheet.put(Place.of(new Cell(0, 0)), TwoSums.BLANK);
    for (Place rim : Course.TWO_SIDES.on(sheet)) {
      String sum = startsARun(rim, sheet) ? TwoSums.readOne(body) : "";
      sheet.put(rim, TwoSums.BLANK.with(rim.down() < 0 ? List.of(sum, "") : List.of("", sum)));
    }
  }

  @Override
  public String write(Sheet sheet) {
    return Course.TWO_SIDES.on(sheet).stream()
        .filter(rim -> startsARun(rim, sheet))
        .map(
            rim ->
                TwoSums.spellOne(
                    sheet
                        .at(rim, TwoSums.BLANK)
                        .orElse(TwoSums.BLANK)
                        .value(rim.down() < 0 ? 0 : 1)))
        .collect(Collectors.joining());
  }

  private static boolean startsARun(Place rim, Sheet sheet) {
    return sheet
        .at(new Place(Math.max(1, rim.down()), Math.max(1, rim.across())), TwoSums.BLANK)
        .isEmpty();
  }
}
