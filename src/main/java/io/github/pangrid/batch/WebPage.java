package io.github.pangrid.batch;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.link.Address;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.report.PangridException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Reads a puzzle's page on Logic Masters Deutschland, in English or German. Any other page gives
 * its links.
 */
final class WebPage {
  private static final String ADDRESS =
      "https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=";
  private static final String BODY_START = "<!-- HTML-Code des Raetsels: Anfang -->";
  private static final String BODY_END = "<!-- HTML-Code des Raetsels: Ende -->";
  private static final Pattern COMMENTS =
      Pattern.compile("<h3[^>]*>\\s*(Kommentare|Comments)\\s*</h3>");
  private static final Pattern DATE =
      Pattern.compile("(\\d{1,2})\\.\\h*(\\p{L}{3})\\p{L}*\\h+(\\d{4})");
  private static final Pattern RECENT =
      Pattern.compile("(?:published|eingestellt)\\h+(today|heute|yesterday|gestern|vorgestern)");
  private static final Map<String, Integer> DAYS_AGO =
      Map.of("yesterday", 1, "gestern", 1, "vorgestern", 2);
  private static final List<String> MONTHS =
      List.of(
          "jan", "feb", "mar mär", "apr", "may mai", "jun", "jul", "aug", "sep", "oct okt", "nov",
          "dec dez");

  /** Where a saved page gives its own id, from the surest down. */
  private static final List<Pattern> OWN_ID =
      Stream.of(
              "(?:saved from url|canonical|og:url)[^>]{0,200}[?&;]id=",
              "name=[\"']id[\"'][^>]{0,80}value=[\"']",
              "chlang=\\w\\w&(?:amp;)?id=",
              "zeigen\\.php\\?id=")
          .map(before -> Pattern.compile(before + "([0-9A-Z]{6})\\b"))
          .toList();

  private WebPage() {}

  /**
   * @param id the page's, if it is known from its address
   * @param day on which it was fetched or saved, for a page that says "yesterday"
   */
  static List<Item> items(Item whole, String html, String id, LocalDate day) {
    Matcher comments =
        COMMENTS.matcher(html).region(Math.max(0, html.indexOf(BODY_END)), html.length());
    String setters =
        html.contains("rp_html") && comments.find() ? html.substring(0, comments.start()) : html;
    Document page = Jsoup.parse(setters);
    boolean logicMasters = page.selectFirst(".rp_titel, .rp_html") != null;
    if (!id.isEmpty() && !logicMasters) {
      throw new PangridException(
          "the Logic Masters page " + id + " shows no puzzle: it is deleted or hidden");
    }
    int start = setters.indexOf(BODY_START);
    int end = setters.indexOf(BODY_END);
    boolean marked = 0 <= start && start < end;
    Element root =
        marked
            ? Jsoup.parseBodyFragment(setters.substring(start, end)).body()
            : requireNonNullElse(page.selectFirst(".rp_html"), page.body()).clone();
    root.select(".rp_loesungscode_descr, .rp_aenderdatum, .rightcolumn, .rp_tags, form").remove();
    PageBody body = new PageBody(root);
    String outside =
        marked
            ? setters.substring(0, start) + setters.substring(end)
            : setters.replace(page.select(".rp_html").html(), "");
    Metadata metadata =
        logicMasters
            ? metadata(page, id.isEmpty() ? ownId(outside) : id, day)
                .with(Metadata.Field.RULES, body.text())
            : Metadata.NONE;
    List<Item> items = new ArrayList<>();
    body.links.forEach(
        (link, example) -> {
          // A setter's link to another of their pages is no part of this puzzle.
          if (!logicMasters || Address.of(link).kind() != Address.Kind.PAGE) {
            items.add(whole.part(items.size(), link, new PageFacts(metadata, example)));
          }
        });
    if (items.isEmpty()) {
      throw new PangridException("the page holds no puzzle link");
    }
    return items;
  }

  private static String ownId(String html) {
    return OWN_ID.stream()
        .map(pattern -> pattern.matcher(html))
        .filter(Matcher::find)
        .map(found -> found.group(1))
        .findFirst()
        .orElse("");
  }

  private static Metadata metadata(Document page, String id, LocalDate day) {
    String published = page.select(".rp_eingestellt").text().toLowerCase(Locale.ROOT);
    return Metadata.NONE
        .with(Metadata.Field.TITLE, page.select(".rp_titel h2").text())
        .with(Metadata.Field.AUTHOR, page.select(".rp_eingestellt a").text())
        .with(Metadata.Field.DATE, date(published, day))
        .with(Metadata.Field.URL, id.isEmpty() ? "" : ADDRESS + id)
        .with(Metadata.Field.SOLUTION_CODE, page.select(".rp_loesungscode_descr").text())
        .withTags(page.select(".rp_tags a[href*=tag_id]").eachText());
  }

  private static String date(String line, LocalDate day) {
    Matcher recent = RECENT.matcher(line);
    if (recent.find()) {
      return day.minusDays(DAYS_AGO.getOrDefault(recent.group(1), 0)).toString();
    }
    Matcher date = DATE.matcher(line);
    if (!date.find()) {
      return "";
    }
    int month =
        (int) MONTHS.stream().takeWhile(names -> !names.contains(date.group(2))).count() + 1;
    try {
      return LocalDate.of(Integer.parseInt(date.group(3)), month, Integer.parseInt(date.group(1)))
          .toString();
    } catch (DateTimeException noDate) {
      return "";
    }
  }
}
