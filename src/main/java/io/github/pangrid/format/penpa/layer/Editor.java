package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.Version;

/** One release of the app with a board open: the points, texts, lines and symbols that it has. */
public record Editor(
    Board board, Version version, TextStyles texts, LineStyles lines, SymbolKinds symbols) {
  public static Editor of(Board board, Version version) {
    TextStyles texts = new TextStyles(board.points(), version);
    Header header = board.header();
    return new Editor(
        board, version, texts, new LineStyles(header), new SymbolKinds(header, version));
  }

  public Points points() {
    return board.points();
  }

  public Header header() {
    return board.header();
  }
}
