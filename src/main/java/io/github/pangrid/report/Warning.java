package io.github.pangrid.report;

/**
 * Something in the input that was odd, repaired or skipped.
 *
 * @param what a short, stable name for the subject, such as {@code solution}
 * @param message a sentence for the setter
 */
public record Warning(String what, String message) {}
