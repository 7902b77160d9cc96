package io.github.pangrid.solve;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sat4j.specs.TimeoutException;

/** Tests known digits against rules with unseen parts, by searching for parts that fit. */
public final class UnseenSearch {
  /** Counting dead ends, and not time, keeps a check repeatable. */
  public static final int THOROUGH = 200_000;

  /** Enough to find what plainly cannot fit. */
  public static final int GLANCE = 100;

  private record Rule(String type, Demand.Searched demand) {
    /** Whether it brings in the unknowns, of which the other rules just speak. */
    boolean isBasic() {
      return demand.constraints().stream().anyMatch(Constraint.Among.class::isInstance);
    }
  }

  private final Digits digits;
  private final List<Rule> rules = new ArrayList<>();
  private long budget;

  public UnseenSearch(Digits digits, int deadEnds) {
    this.digits = digits;
    budget = deadEnds;
  }

  /** Takes those of a clue's demands that need a search. */
  public void add(String type, List<Demand> demands) {
    for (Demand demand : demands) {
      if (demand instanceof Demand.Searched searched) {
        rules.add(new Rule(type, searched));
      } else if (demand instanceof Demand.IfNumbers either && digits.hasNumbers(either.needed())) {
        add(type, either.then());
      }
    }
  }

  /** Nothing if parts were found. Otherwise it names the clues that fail even alone, if any do. */
  public List<Finding> findings() {
    List<Rule> basic = rules.stream().filter(Rule::isBasic).toList();
    if (basic.isEmpty()) {
      return rules.stream()
          .map(
              rule ->
                  Finding.unchecked(
                      rule.type(),
                      rule.demand().cells(),
                      "The solution lacks digits that its modifier cells need."))
          .toList();
    }
    String type = basic.get(0).type();
    String names =
        basic.stream()
            .map(rule -> Catalogue.traits(rule.type()).name())
            .distinct()
            .collect(Collectors.joining(" and "));
    String message = "No way to lay out the " + names + " fits ";
    try {
      if (canBeMet(rules)) {
        return List.of();
      }
    } catch (TimeoutException | PangridException tooHard) {
      return List.of(
          Finding.unchecked(type, List.of(), "The search for the " + names + " gave up."));
    }
    List<Finding> culprits = new ArrayList<>();
    try {
      for (Rule rule : canBeMet(basic) ? rules : List.<Rule>of()) {
        if (!rule.isBasic() && !canBeMet(Stream.concat(basic.stream(), Stream.of(rule)).toList())) {
          culprits.add(Finding.broken(rule.type(), rule.demand().cells(), message + "this clue."));
        }
      }
    } catch (TimeoutException e) {
      // That the digits fail is known, if not where.
    }
    return culprits.isEmpty()
        ? List.of(Finding.broken(type, List.of(), message + "these digits."))
        : culprits;
  }

  private boolean canBeMet(List<Rule> some) throws TimeoutException {
    if (budget <= 0) {
      throw new TimeoutException();
    }
    Statement statement = new Statement(List.of(), List.of(), digits.entries());
    some.forEach(rule -> statement.add(rule.demand().constraints()));
    Formula formula = Encoding.of(statement, new Formula()).formula;
    try {
      return formula.isSatisfiableWithin((int) budget, new int[0]);
    } finally {
      // Each encoding costs about as much as this many dead ends.
      budget -= formula.deadEnds() + 1000;
    }
  }
}
