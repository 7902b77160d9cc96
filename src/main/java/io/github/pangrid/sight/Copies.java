package io.github.pangrid.sight;

import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Mark;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The shapes that are drawn several times, as a bulb is for each of its lines. The first stands for
 * all, so that the work does not grow with lines times copies. Marks are known by their places.
 */
public final class Copies {
  private final int[] first;

  /** These two are by the first copy. */
  private final int[] last;

  private final int[] count;

  public Copies(List<Mark> marks) {
    first = new int[marks.size()];
    last = new int[marks.size()];
    count = new int[marks.size()];
    Map<Mark, Integer> seen = new HashMap<>();
    for (int i = 0; i < marks.size(); i++) {
      Integer earlier =
          marks.get(i).figure() instanceof Shape ? seen.putIfAbsent(marks.get(i), i) : null;
      first[i] = earlier == null ? i : earlier;
      last[first[i]] = i;
      count[first[i]]++;
    }
  }

  public int first(int mark) {
    return first[mark];
  }

  public boolean isLast(int mark) {
    return last[first[mark]] == mark;
  }

  public int count(int mark) {
    return count[first[mark]];
  }
}
