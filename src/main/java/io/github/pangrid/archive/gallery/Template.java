package io.github.pangrid.archive.gallery;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Html;
import io.github.pangrid.report.internal.Resources;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page or a part of one, with slots such as <code>{{title}}</code>. */
record Template(String html) {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  static Template named(String resource) {
    return new Template(Resources.text(Template.class, resource));
  }

  /** The values are HTML. */
  String filled(Map<String, String> values) {
    return SLOT.matcher(html)
        .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(values.get(slot.group(1)))));
  }

  static String escaped(String text) {
    return Html.escape(text).replace("\"", "&quot;");
  }
}
