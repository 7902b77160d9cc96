package io.github.pangrid;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.net.URLEncoder;
import java.util.function.UnaryOperator;

/** What chat apps, mail and web pages do to a link, all of which can be undone. */
public enum Damage {
  SPACE_AROUND(link -> " \r\n" + link + " \r\n"),
  SENTENCE(link -> "Have a go at " + link + ". It took me an hour, see https://example.org/blog"),
  WORDS_AFTER(link -> "try " + link + " and tell me"),
  ANGLE_BRACKETS(link -> "<" + link + ">"),
  QUOTES(link -> "“" + link + "”"),
  MARKDOWN(link -> "**[Play here](" + link + ")**"),
  ATTRIBUTE(link -> "<a href='" + link.replace("&", "&amp;") + "'>Play</a>"),
  WRAPPED(link -> "Here:\r\n" + link.replaceAll("(.{72})", "$1\r\n") + "\r\nEnjoy"),
  QUOTED_MAIL(link -> "> " + link.replaceAll("(.{37})", "$1\n> ")),
  NO_SCHEME(link -> link.replaceFirst("https://", "")),
  SPACES(link -> link.replace('+', ' ')),
  SPACES_IN_A_SENTENCE(link -> "see " + link.replace('+', ' ') + " for more"),
  PERCENT(
      link ->
          link.replace("+", "%2B")
              .replaceAll("(?<=.{70})/", "%2F")
              .replaceAll("=(?==?($|&))", "%3D")),
  PERCENT_TWICE(link -> link.replace("%", "%25").replace("+", "%252B")),
  WHOLLY_ENCODED(link -> URLEncoder.encode(link, UTF_8)),
  REDIRECT(
      link ->
          "https://www.youtube.com/redirect?event=x&q=" + URLEncoder.encode(link, UTF_8) + "&v=1"),
  AMPERSANDS(link -> link.replace("&", "&amp;")),
  QUERY(link -> link.replace('#', '?')),
  TRACKING(link -> link + (link.matches(".*[?#].*") ? "&" : "?") + "utm_source=chat&fbclid=IwAR0"),
  FORK(link -> link.replaceFirst("//[^/]+", "//test.example.org"));

  private final UnaryOperator<String> change;

  Damage(UnaryOperator<String> change) {
    this.change = change;
  }

  public String to(String link) {
    return change.apply(link);
  }

  /** Whether it reads as this puzzle or is refused. */
  public static boolean isSameOrRefused(String damaged, Puzzle clean) {
    try {
      return Pangrid.read(damaged).isSameAs(clean);
    } catch (PangridException refusal) {
      return true;
    }
  }
}
