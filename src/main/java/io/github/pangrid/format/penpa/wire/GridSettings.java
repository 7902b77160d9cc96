package io.github.pangrid.format.penpa.wire;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Ruling.Lines;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** The app's three grid settings: the inner lines, the dots and the frame. */
final class GridSettings {
  private static final String ON = "1";
  private static final String OFF = "2";
  private static final List<Lines> LINES = List.of(Lines.SOLID, Lines.DASHED, Lines.NONE);
  private static final List<String> LINE_IDS = List.of("1", "2", "3");

  private GridSettings() {}

  static Board ruled(Board board, List<String> settings) {
    IntFunction<String> setting = i -> i < settings.size() ? settings.get(i) : "";
    Lines lines = LINES.get(Math.max(0, LINE_IDS.indexOf(setting.apply(0))));
    boolean dots = setting.apply(1).equals(ON);
    boolean frame = !setting.apply(2).equals(OFF);
    Ruling ruling = new Ruling(lines, frame, dots, /* coversMargin= */ false, Set.of());
    return board.with(board.grid().withRuling(ruling));
  }

  static List<String> of(Ruling ruling) {
    String lines = LINE_IDS.get(LINES.indexOf(ruling.lines()));
    return List.of(lines, ruling.dots() ? ON : OFF, ruling.frame() ? ON : OFF);
  }
}
