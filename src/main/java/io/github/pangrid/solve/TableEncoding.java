package io.github.pangrid.solve;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Encodes a test on a few unknowns, by trying all their values. */
final class TableEncoding {
  private TableEncoding() {}

  static void require(Formula formula, List<Choice> inputs, Predicate<int[]> allows) {
    if (inputs.size() == 2) {
      require(formula, inputs.get(0), inputs.get(1), allows);
      return;
    }
    new Diagram(
            formula,
            inputs,
            IntBuffer.allocate(inputs.size()),
            (row, place, value) -> IntBuffer.wrap(row.array().clone()).put(place, value),
            row -> allows.test(row.array()))
        .require();
  }

  /** Each value of one needs a value of the other that goes with it. */
  static void require(Formula formula, Choice one, Choice other, Predicate<int[]> allows) {
    support(formula, one, other, (own, theirs) -> allows.test(new int[] {own, theirs}));
    support(formula, other, one, (own, theirs) -> allows.test(new int[] {theirs, own}));
  }

  private static void support(
      Formula formula, Choice own, Choice other, BiPredicate<Integer, Integer> allows) {
    for (int i = 0; i < own.size(); i++) {
      List<Integer> partners = new ArrayList<>();
      for (int j = 0; j < other.size(); j++) {
        if (allows.test(own.values()[i], other.values()[j])) {
          partners.add(other.literals()[j]);
        }
      }
      if (partners.size() < other.size()) {
        formula.implies(own.literals()[i], partners);
      }
    }
  }
}
