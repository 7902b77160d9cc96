package io.github.pangrid.solve;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a machine that reads some unknowns in turn, as a decision diagram: a literal for each
 * state and each move, of which just those stay that lead to acceptance.
 */
final class Diagram {
  /** States are values: equal ones have the same future. */
  interface Machine<S> {
    /** Null if nothing that follows can be accepted. */
    @Nullable S next(S state, int place, int value);
  }

  private static final int DEAD = -1;

  private Diagram() {}

  static <S> void require(
      Formula formula, List<Choice> inputs, S start, Machine<S> machine, Predicate<S> accepts) {
    // For each place and state, the state to which each value leads.
    List<List<int[]>> layers = new ArrayList<>();
    Collection<S> states = List.of(start);
    for (int place = 0; place < inputs.size(); place++) {
      int[] values = inputs.get(place).values();
      formula.spend((long) states.size() * values.length / 8);
      Map<S, Integer> reached = new LinkedHashMap<>();
      List<int[]> layer = new ArrayList<>();
      for (S state : states) {
        int[] moves = new int[values.length];
        for (int i = 0; i < values.length; i++) {
          S next = machine.next(state, place, values[i]);
          moves[i] = next == null ? DEAD : reached.computeIfAbsent(next, unused -> reached.size());
        }
        layer.add(moves);
      }
      layers.add(layer);
      states = reached.keySet();
    }
    int[] merged = states.stream().mapToInt(state -> accepts.test(state) ? 0 : DEAD).toArray();
    for (int place = layers.size() - 1; place >= 0; place--) {
      merged = merge(layers.get(place), merged);
    }
    if (merged[0] == DEAD) {
      formula.clause();
      return;
    }
    int[] nodes = {Formula.TRUE};
    for (int place = 0; place < layers.size(); place++) {
      int count = place + 1 < layers.size() ? layers.get(place + 1).size() : 1;
      int[] next =
          IntStream.range(0, count)
              .map(node -> count == 1 ? Formula.TRUE : formula.variable())
              .toArray();
      encode(formula, inputs.get(place), layers.get(place), nodes, next);
      nodes = next;
    }
  }

  /**
   * Leaves one of the states that move alike, and none that is stuck. Returns their new numbers.
   */
  private static int[] merge(List<int[]> layer, int[] renumbered) {
    Map<IntBuffer, Integer> kept = new LinkedHashMap<>();
    int[] numbers = new int[layer.size()];
    for (int state = 0; state < numbers.length; state++) {
      int[] moves = layer.get(state);
      boolean alive = false;
      for (int i = 0; i < moves.length; i++) {
        moves[i] = moves[i] == DEAD ? DEAD : renumbered[moves[i]];
        alive |= moves[i] != DEAD;
      }
      numbers[state] =
          alive ? kept.computeIfAbsent(IntBuffer.wrap(moves), unused -> kept.size()) : DEAD;
    }
    layer.clear();
    kept.keySet().forEach(moves -> layer.add(moves.array()));
    return numbers;
  }

  /** Each state, value and next state that holds has a move that agrees with it. */
  private static void encode(
      Formula formula, Choice input, List<int[]> layer, int[] nodes, int[] next) {
    List<List<Integer>> byValue = emptyLists(input.size());
    List<List<Integer>> byTarget = emptyLists(next.length);
    for (int node = 0; node < nodes.length; node++) {
      int[] targets = layer.get(node);
      Map<Integer, List<Integer>> valuesTo = new LinkedHashMap<>();
      for (int i = 0; i < targets.length; i++) {
        if (targets[i] != DEAD) {
          valuesTo.computeIfAbsent(targets[i], unused -> new ArrayList<>()).add(i);
        }
      }
      List<Integer> moves = new ArrayList<>();
      for (Map.Entry<Integer, List<Integer>> way : valuesTo.entrySet()) {
        List<Integer> values = way.getValue().stream().map(i -> input.literals()[i]).toList();
        int move =
            valuesTo.size() == 1
                ? nodes[node]
                : nodes.length == 1 ? next[way.getKey()] : formula.variable();
        if (move != nodes[node]) {
          formula.clause(-move, nodes[node]);
        }
        if (move != next[way.getKey()]) {
          formula.clause(-move, next[way.getKey()]);
        }
        formula.implies(move, values);
        moves.add(move);
        byTarget.get(way.getKey()).add(move);
        way.getValue().forEach(i -> byValue.get(i).add(move));
      }
      formula.implies(nodes[node], moves);
    }
    IntStream.range(0, input.size())
        .forEach(i -> formula.implies(input.literals()[i], byValue.get(i)));
    IntStream.range(0, next.length)
        .forEach(node -> formula.implies(next[node], byTarget.get(node)));
  }

  private static List<List<Integer>> emptyLists(int count) {
    return Stream.<List<Integer>>generate(ArrayList::new).limit(count).toList();
  }
}
