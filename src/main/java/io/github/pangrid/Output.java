package io.github.pangrid;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.Loss;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A written puzzle or booklet, and what did not reach it. */
public final class Output {
  private final @Nullable String text;
  private final byte[] binary;
  private final List<Loss> losses;
  private final AnswerCheck answerCheck;

  Output(String text, List<Loss> losses, AnswerCheck answerCheck) {
    this.text = text;
    binary = new byte[0];
    this.losses = List.copyOf(losses);
    this.answerCheck = answerCheck;
  }

  Output(byte[] binary, List<Loss> losses) {
    text = null;
    this.binary = binary;
    this.losses = List.copyOf(losses);
    answerCheck = AnswerCheck.NONE;
  }

  /**
   * The link, the JSON or the SVG.
   *
   * @throws IllegalStateException for a PNG or a PDF
   */
  public String text() {
    if (text == null) {
      throw new IllegalStateException("a PNG or a PDF is no text: use bytes()");
    }
    return text;
  }

  /** What a file of this output holds. A link is followed by a line break. */
  public byte[] bytes() {
    return text == null
        ? binary.clone()
        : (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8);
  }

  /** The worst first; in a booklet, puzzle by puzzle. */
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
