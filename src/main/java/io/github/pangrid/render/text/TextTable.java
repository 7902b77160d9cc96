package io.github.pangrid.render.text;

import io.github.pangrid.render.text.Paragraph.Form;
import io.github.pangrid.render.text.Paragraph.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sets a table as lines of text, in which tabs lead from column to column. */
final class TextTable {
  /** In font sizes, as are all measures here. */
  private static final double GUTTER = 2;

  private static final double ROW_GAP = 0.35;
  private static final double ROUNDING = 0.001;

  /**
   * @param align the share of a column's spare room that lies before its text
   */
  record Column(double align, List<Paragraph> cells) {
    double naturalWidth() {
      return cells.stream().mapToDouble(cell -> widthOf(cell.pieces())).max().orElse(0);
    }
  }

  private final List<Column> columns;

  private final double[] widths;

  /** Narrow columns keep their natural widths, and the others share the rest. */
  TextTable(List<Column> columns, double width) {
    this.columns = columns;
    double[] natural = columns.stream().mapToDouble(Column::naturalWidth).toArray();
    double[] sorted = Arrays.stream(natural).sorted().toArray();
    double room = width - GUTTER * sorted.length;
    int narrow = 0;
    while (narrow < sorted.length - 1 && sorted[narrow] * (sorted.length - narrow) <= room) {
      room -= sorted[narrow++];
    }
    double share = Math.max(1, room / (sorted.length - narrow));
    widths = Arrays.stream(natural).map(own -> Math.min(own + ROUNDING, share)).toArray();
  }

  private static double widthOf(List<Piece> pieces) {
    return pieces.stream().mapToDouble(Piece::width).sum();
  }

  /** The first line has this form's gap, and all have its indent. */
  List<Paragraph> lines(Form form) {
    List<Paragraph> lines = new ArrayList<>();
    for (int row = 0; row < columns.get(0).cells().size(); row++) {
      List<List<List<Piece>>> cells = new ArrayList<>();
      for (int col = 0; col < widths.length; col++) {
        cells.add(wrapped(columns.get(col).cells().get(row), widths[col]));
      }
      int height = cells.stream().mapToInt(List::size).max().orElseThrow();
      for (int line = 0; line < height; line++) {
        double gap = line > 0 ? 0 : row == 0 ? form.gap() : ROW_GAP;
        boolean leads = row == 0 || line + 1 < height;
        lines.add(new Paragraph(across(cells, line), new Form(1, gap, form.indent(), "", leads)));
      }
    }
    return lines;
  }

  private static List<List<Piece>> wrapped(Paragraph cell, double width) {
    List<List<Piece>> lines = new ArrayList<>();
    for (int start = 0, end; start < cell.pieces().size(); start = end) {
      end = cell.lineEnd(start, width);
      lines.add(cell.pieces().subList(start, end));
    }
    return lines;
  }

  private List<Piece> across(List<List<List<Piece>>> cells, int line) {
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      List<Piece> words = line < cells.get(i).size() ? cells.get(i).get(line) : List.of();
      double spare = widths[i] - widthOf(words);
      double before = Math.max(0, spare * columns.get(i).align());
      pieces.add(Piece.tab(before));
      pieces.addAll(words);
      pieces.add(Piece.tab(Math.max(GUTTER / 4, spare - before + GUTTER)));
    }
    return pieces;
  }
}
