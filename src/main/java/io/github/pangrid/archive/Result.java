package io.github.pangrid.archive;

import io.github.pangrid.report.Warning;
import java.util.List;

/**
 * What became of one input or one file.
 *
 * @param status one word
 * @param subject the input's place, or the file's name
 * @param detail the file's name, or the reason; may be empty
 */
public record Result(
    String status, boolean failed, String subject, String detail, List<Warning> warnings) {
  public static Result of(String status, String subject) {
    return of(status, subject, "");
  }

  public static Result of(String status, String subject, String detail) {
    return new Result(status, false, subject, detail, List.of());
  }

  public static Result failure(String status, String subject, String reason) {
    return new Result(status, true, subject, reason, List.of());
  }

  public Result with(List<Warning> others) {
    return new Result(status, failed, subject, detail, others);
  }
}
