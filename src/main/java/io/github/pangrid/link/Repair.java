package io.github.pangrid.link;

import io.github.pangrid.report.Warning;
import java.util.stream.Stream;

/** Damage that a link takes on its way, and that is undone with a warning. */
public enum Repair {
  SURROUNDED("The link was taken out of the text round it."),
  WRAPPED("The link was broken over several lines, which are joined."),
  NO_SCHEME("The link lacks its https://."),
  SPACES("Each space in the link is read as the + that it was."),
  PERCENT("The link's percent-encoding is undone."),
  ENTITIES("The link's HTML entities, such as &amp;, are undone."),
  SLASHES("A // in the link had become /, and is restored."),
  QUERY("The Penpa+ link has ? in place of #, so a server may refuse it as too long."),
  TRACKING("The link's tracking parameters are left out."),
  OTHER_HOST("The link is to a fork or a test site, and is read as the tool's own would be.");

  private final String message;

  Repair(String message) {
    this.message = message;
  }

  /** Whether the warning tells of a repair, and so of nothing that is still amiss. */
  public static boolean isOne(Warning warning) {
    return Stream.of(values()).map(Repair::warning).anyMatch(warning::equals);
  }

  Warning warning() {
    return new Warning("link", message);
  }
}
