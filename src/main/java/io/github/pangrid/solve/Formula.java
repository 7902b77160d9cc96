package io.github.pangrid.solve;

import io.github.pangrid.report.PangridException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.ICDCL;
import org.sat4j.minisat.core.SimplificationType;
import org.sat4j.minisat.orders.PositiveLiteralSelectionStrategy;
import org.sat4j.minisat.restarts.LubyRestarts;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/**
 * Clauses for Sat4j. A literal is a variable's number, negated for its denial. {@link #TRUE} and
 * {@link #FALSE} may stand for one anywhere.
 */
final class Formula {
  static final int TRUE = 1;
  static final int FALSE = -1;

  /** About as many as fit into a heap of 256 MiB, with room for what the search learns. */
  private static final int MOST_CLAUSES = 1_200_000;

  private final ISolver solver;
  private final VecInt pending = new VecInt();
  private int variables = TRUE;
  private int reserved;
  private long spent;
  private boolean contradicted;

  Formula() {
    this(SolverFactory.newDefault());
  }

  /**
   * For the search for digits. To guess that a cell holds a digit settles far more than to guess
   * that it does not, which halved the time on hard puzzles.
   */
  static Formula guessingDigits() {
    ICDCL<?> solver = (ICDCL<?>) SolverFactory.newGlucose21();
    solver.getOrder().setPhaseSelectionStrategy(new PositiveLiteralSelectionStrategy());
    solver.setSimplifier(SimplificationType.SIMPLE_SIMPLIFICATION);
    solver.setRestartStrategy(new LubyRestarts(100));
    solver.getSearchParams().setVarDecay(0.98);
    return new Formula(solver);
  }

  private Formula(ISolver solver) {
    this.solver = solver;
    pending.push(TRUE);
    flush();
  }

  static int constant(boolean value) {
    return value ? TRUE : FALSE;
  }

  int variable() {
    return ++variables;
  }

  /** Counts work that stands for so many clauses, and refuses a puzzle that needs too much. */
  void spend(long clauses) {
    spent += clauses;
    if (spent > MOST_CLAUSES) {
      throw new PangridException(
          "the puzzle is too large to solve: its board and clues need more than "
              + MOST_CLAUSES
              + " clauses");
    }
  }

  /** At least one of the literals is true. */
  void clause(int... literals) {
    pending.clear();
    for (int literal : literals) {
      if (literal == TRUE) {
        return;
      } else if (literal != FALSE) {
        pending.push(literal);
      }
    }
    flush();
  }

  void implies(int cause, Collection<Integer> anyOf) {
    int[] literals = new int[anyOf.size() + 1];
    int filled = 0;
    literals[filled++] = -cause;
    for (int literal : anyOf) {
      literals[filled++] = literal;
    }
    clause(literals);
  }

  /** A literal that is true just if one of these is. */
  int anyOf(Collection<Integer> literals) {
    List<Integer> open = literals.stream().filter(literal -> literal != FALSE).toList();
    if (open.contains(TRUE)) {
      return TRUE;
    } else if (open.size() < 2) {
      return open.isEmpty() ? FALSE : open.get(0);
    }
    int any = variable();
    implies(any, open);
    open.forEach(literal -> clause(-literal, any));
    return any;
  }

  void atMost(int most, Collection<Integer> literals) {
    pending.clear();
    int left = most;
    for (int literal : literals) {
      if (literal == TRUE) {
        left--;
      } else if (literal != FALSE) {
        pending.push(literal);
      }
    }
    contradicted |= left < 0;
    if (!contradicted && pending.size() > left) {
      prepare();
      try {
        solver.addAtMost(pending, left);
      } catch (ContradictionException e) {
        contradicted = true;
      }
    }
  }

  private void flush() {
    prepare();
    try {
      if (!contradicted) {
        solver.addClause(pending);
      }
    } catch (ContradictionException e) {
      contradicted = true;
    }
  }

  private void prepare() {
    spend(1 + pending.size() / 8);
    if (variables > reserved) {
      reserved = 2 * variables;
      solver.newVar(reserved);
    }
  }

  boolean isSatisfiableWithin(Duration time) throws TimeoutException {
    if (!contradicted && time.isNegative()) {
      throw new TimeoutException();
    }
    solver.setTimeoutMs(
        time.toDays() > 0 ? Duration.ofDays(1).toMillis() : Math.max(1, time.toMillis()));
    return !contradicted && solver.isSatisfiable();
  }

  boolean isSatisfiableWithin(int deadEnds, int[] assumed) throws TimeoutException {
    solver.setTimeoutOnConflicts(deadEnds);
    return !contradicted && solver.isSatisfiable(new VecInt(assumed));
  }

  long deadEnds() {
    return solver.getStat().getOrDefault("conflicts", 0).longValue();
  }

  /** In the latest solution. */
  boolean holds(int literal) {
    return solver.model(Math.abs(literal)) == (literal > 0);
  }
}
