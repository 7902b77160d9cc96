package io.github.pangrid.model;

/**
 * Where a puzzle came from. A part that does not apply is empty.
 *
 * @param link as it was found
 * @param resolved the long link that a short one led to
 * @param page the web page that held the link
 * @param added the day on which an archive took it in
 */
public record Source(String format, String link, String resolved, String page, String added) {
  public Source(String format, String link) {
    this(format, link, "", "", "");
  }
}
