package io.github.pangrid.render.board;

import io.github.pangrid.render.paint.Ink;

/**
 * One ink on a board, with the group that it belongs to.
 *
 * @param kind the type of the clue that it draws; empty for none
 */
record Stroke(String group, String kind, BoardFigures.Role role, Ink ink) {
  Stroke with(Ink other) {
    return new Stroke(group, kind, role, other);
  }
}
