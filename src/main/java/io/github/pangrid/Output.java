package io.github.pangrid;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.Loss;
import java.util.List;

/** A written puzzle, and what did not reach it. */
public final class Output {
  private final String text;
  private final List<Loss> losses;
  private final AnswerCheck answerCheck;

  Output(String text, List<Loss> losses, AnswerCheck answerCheck) {
    this.text = text;
    this.losses = List.copyOf(losses);
    this.answerCheck = answerCheck;
  }

  /** The link, the JSON or the SVG. */
  public String text() {
    return text;
  }

  /** What a file of this output holds. A link is followed by a line break. */
  public byte[] bytes() {
    return (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8);
  }

  /** The worst first. */
  public List<Loss> losses() {
    return losses;
  }

  public AnswerCheck answerCheck() {
    return answerCheck;
  }

  /** Whether anything was approximated or dropped. */
  public boolean changesPuzzle() {
    return losses.stream().anyMatch(loss -> loss.kind().changesPuzzle());
  }
}
