package io.github.pangrid.solve;

import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.*;
import org.sat4j.minisat.orders.*;
import org.sat4j.minisat.restarts.*;
import org.sat4j.specs.ISolver;

final class Engine {
  static ISolver make() {
    String e = System.getProperty("engine", "Default");
    ISolver s = SolverFactory.instance().createSolverByName(e);
    ICDCL<?> c = (ICDCL<?>) s;
    switch (System.getProperty("restart", "")) {
      case "luby" -> c.setRestartStrategy(new LubyRestarts(Integer.getInteger("luby", 100)));
      case "glucose" -> c.setRestartStrategy(new Glucose21Restarts());
      default -> {}
    }
    switch (System.getProperty("phase", "")) {
      case "pos" -> c.getOrder().setPhaseSelectionStrategy(new PositiveLiteralSelectionStrategy());
      case "rsat" -> c.getOrder().setPhaseSelectionStrategy(new RSATPhaseSelectionStrategy());
      case "neg" -> c.getOrder().setPhaseSelectionStrategy(new NegativeLiteralSelectionStrategy());
      default -> {}
    }
    switch (System.getProperty("simp", "")) {
      case "simple" -> c.setSimplifier(SimplificationType.SIMPLE_SIMPLIFICATION);
      case "none" -> c.setSimplifier(SimplificationType.NO_SIMPLIFICATION);
      default -> {}
    }
    if (System.getProperty("decay") != null)
      c.getSearchParams().setVarDecay(Double.parseDouble(System.getProperty("decay")));
    return s;
  }
}
