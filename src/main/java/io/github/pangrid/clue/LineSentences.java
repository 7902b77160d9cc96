package io.github.pangrid.clue;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.model.Clue;

/** Each kind of line, as a solver is told it. */
final class LineSentences {
  private LineSentences() {}

  static String of(Clue.Line line, Naming naming) {
    Integer value = LineRules.value(line, naming.around());
    int count = naming.around().digitCount();
    String text =
        switch (line.kind()) {
          case THERMOMETER -> "Digits increase along THERMO, starting from its bulb.";
          case SLOW_THERMOMETER ->
              "Along THERMO, a slow thermo, digits increase or stay the same from its bulb.";
          case PALINDROME ->
              "The digits on LINE are a palindrome: they read the same from both ends.";
          case BETWEEN ->
              "The digits on LINE with two circles lie strictly between the digits in the circles.";
          case DOUBLE_ARROW ->
              "On a double arrow, LINE with two circles, the sum of the line is equal to the sum of"
                  + " the circles.";
          case LOCKOUT ->
              "On a lockout line, the digits in the two diamonds differ by at least "
                  + count / 2
                  + ", and the others lie outside their range.";
          case RENBAN -> "The digits on LINE are a set of consecutive digits, in any order.";
          case WHISPER -> "Adjacent digits on LINE differ by at least " + value + ".";
          case REGION_SUM -> "Box borders divide LINE into segments with the same sum.";
          case ENTROPIC ->
              "Any three adjacent cells on LINE hold a low, a middle and a high digit"
                  + (count == 9 ? ": one each of {1,2,3}, {4,5,6} and {7,8,9}." : ".");
          case MODULAR ->
              "Any three adjacent digits on LINE leave different remainders when divided by 3.";
          case PARITY -> "The digits on LINE alternate between odd and even.";
          case NABNER -> "No two digits on LINE are equal or consecutive, anywhere on it.";
          case ZIPPER ->
              "On LINE, digits at the same distance from the middle add up to one total, which is"
                  + " the middle digit if there is one.";
          case SEQUENCE -> "The digits on LINE form an arithmetic sequence, in order.";
          case SAME_DIFFERENCE -> "Adjacent digits on LINE all have the same difference.";
          case SUM_LINE -> "The digits on LINE split into runs that each add up to " + value + ".";
          case INDEX_LINE ->
              "The digit in the Nth cell of LINE, from its diamond, gives the position of the digit"
                  + " N.";
          case SPLIT_PEA ->
              "The digits on LINE add up to the two-digit number that its circles make, in either"
                  + " order.";
          case BULBLESS_THERMOMETER ->
              "Digits on LINE " + rise(requireNonNull(value)) + " from one end to the other.";
          case REGION_TOTAL ->
              "The digits on LINE have the same total in every region, all visits together.";
        };
    return text.replace("LINE", naming.stroked("line"))
        .replace("THERMO", naming.stroked("thermometer"));
  }

  private static String rise(int least) {
    return switch (least) {
      case 0 -> "increase or stay the same";
      case 1 -> "increase";
      default -> "increase by at least " + least;
    };
  }
}
