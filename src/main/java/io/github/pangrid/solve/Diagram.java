package io.github.pangrid.solve;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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

  /** The sets of more values than this are too many to follow. */
  private static final int MOST_TRACKED = 10;

  private final Formula formula;
  private final List<Choice> inputs;

  /** For each place and state, the state to which each value leads. */
  private final List<List<int[]>> layers = new ArrayList<>();

  /** For each last state, 0 if it is accepted. */
  private final int[] ends;

  <S> Diagram(
      Formula formula, List<Choice> inputs, S start, Machine<S> machine, Predicate<S> accepts) {
    this.formula = formula;
    this.inputs = inputs;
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
    ends = states.stream().mapToInt(state -> accepts.test(state) ? 0 : DEAD).toArray();
  }

  /**
   * Cuts the moves that lead to acceptance only if an input repeats.
   *
   * @param values all that any input may have, rising
   */
  void forbidRepeats(int[] values) {
    if (values.length > MOST_TRACKED) {
      return;
    }
    int[][] bits =
        inputs.stream()
            .map(
                input ->
                    IntStream.of(input.values())
                        .map(value -> 1 << Arrays.binarySearch(values, value))
                        .toArray())
            .toArray(int[][]::new);
    // By place and state, the sets of values with which it is reached.
    List<BitSet[]> reached = new ArrayList<>();
    reached.add(new BitSet[] {BitSet.valueOf(new long[] {1})});
    for (int place = 0; place < layers.size(); place++) {
      BitSet[] next =
          emptySets(place + 1 < layers.size() ? layers.get(place + 1).size() : ends.length);
      reach(layers.get(place), bits[place], reached.get(place), next);
      reached.add(next);
    }
    BitSet[] viable = reached.get(layers.size());
    IntStream.range(0, ends.length)
        .filter(state -> ends[state] == DEAD)
        .forEach(state -> reached.get(layers.size())[state].clear());
    for (int place = layers.size() - 1; place >= 0; place--) {
      viable = keepViable(layers.get(place), bits[place], reached.get(place), viable);
    }
  }

  /** Adds to {@code next} the sets of values that one more value, not yet used, leads to. */
  private static void reach(List<int[]> layer, int[] bits, BitSet[] reached, BitSet[] next) {
    for (int state = 0; state < layer.size(); state++) {
      int[] moves = layer.get(state);
      for (int used : reached[state].stream().toArray()) {
        for (int i = 0; i < moves.length; i++) {
          if (moves[i] != DEAD && (used & bits[i]) == 0) {
            next[moves[i]].set(used | bits[i]);
          }
        }
      }
    }
  }

  /** Returns those of the reached sets from which each state goes on to acceptance. */
  private static BitSet[] keepViable(
      List<int[]> layer, int[] bits, BitSet[] reached, BitSet[] viableNext) {
    BitSet[] viable = emptySets(layer.size());
    for (int state = 0; state < viable.length; state++) {
      int[] moves = layer.get(state);
      int[] sets = reached[state].stream().toArray();
      for (int i = 0; i < moves.length; i++) {
        boolean alive = false;
        for (int used : sets) {
          if (moves[i] != DEAD
              && (used & bits[i]) == 0
              && viableNext[moves[i]].get(used | bits[i])) {
            viable[state].set(used);
            alive = true;
          }
        }
        moves[i] = alive ? moves[i] : DEAD;
      }
    }
    return viable;
  }

  private static BitSet[] emptySets(int count) {
    return Stream.generate(BitSet::new).limit(count).toArray(BitSet[]::new);
  }

  void require() {
    int[] merged = ends;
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
      encode(inputs.get(place), layers.get(place), nodes, next);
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
  private void encode(Choice input, List<int[]> layer, int[] nodes, int[] next) {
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
