package io.github.pangrid.link;

import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.function.Predicate;
import org.jsoup.parser.Parser;

/** Finds where one link of TinyURL or its like leads: by a redirect, a header or a preview page. */
final class Shortener {
  private final Hosts hosts;
  private final Address link;
  private final String code;

  Shortener(Hosts hosts, Address link) {
    this.hosts = hosts;
    this.link = link;
    code = link.shortenerCode();
  }

  String target() {
    try {
      return targetFrom(code);
    } catch (PangridException failure) {
      if (!link.path().startsWith("/preview/")) {
        throw failure;
      }
      return targetFrom("tinyurl.com" + link.path());
    }
  }

  private String targetFrom(String first) {
    String address = first;
    for (int hop = 0; hop < Hosts.MOST_HOPS; hop++) {
      Fetcher.Reply reply = hosts.get(address);
      String location = linkIn(reply.location());
      String named = linkIn(reply.target());
      boolean toPreview = isOwnPreview(location);
      if (!location.isEmpty() && !toPreview) {
        return Address.kindOf(location) == Address.Kind.NO_PUZZLE && !named.isEmpty()
            ? named
            : location;
      }
      if (!named.isEmpty() && !isCut(named)) {
        return named;
      }
      if (!toPreview) {
        return namedOn(reply.requireBody(code));
      }
      address = Hosts.askable(location, code);
    }
    throw new PangridException(code + " leads round in a loop");
  }

  private boolean isOwnPreview(String location) {
    return location.contains("preview") && Address.of(location).shortenerCode().equals(code);
  }

  /** A link may stand within a tracker's. */
  private static String linkIn(String header) {
    return Pasted.links(header).stream().findFirst().map(Pasted.Found::link).orElse(header);
  }

  private static boolean isCut(String link) {
    return Address.kindOf(link) == Address.Kind.LONG && Unpacking.isCutShort(link);
  }

  /**
   * A page holds its target several times over: shortened for show, escaped for a script, and among
   * the service's own links.
   */
  private String namedOn(String page) {
    List<Pasted.Found> links = Pasted.links(Parser.unescapeEntities(page, true));
    List<Predicate<Pasted.Found>> bestFirst =
        List.of(
            found -> found.kind() == Address.Kind.LONG && !isCut(found.link()),
            found -> found.kind() == Address.Kind.LONG,
            found -> found.isPuzzle() && (found.start() == 0 || !isOwn(found.link())));
    List<String> best =
        bestFirst.stream()
            .map(test -> links.stream().filter(test).map(Pasted.Found::link).toList())
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of());
    List<String> fullest =
        best.stream()
            .filter(each -> best.stream().noneMatch(other -> isStartOf(each, other)))
            .toList();
    if (fullest.stream().map(Address::of).distinct().count() != 1) {
      throw new PangridException(
          code
              + " answers with a web page that names "
              + (fullest.isEmpty() ? "no puzzle" : "several puzzles")
              + ": open it and copy the long link");
    }
    return fullest.get(0);
  }

  private static boolean isStartOf(String start, String link) {
    return link.length() > start.length() && link.startsWith(start);
  }

  private boolean isOwn(String other) {
    return Address.of(other).shortenerCode().startsWith(code.substring(0, code.indexOf('/')));
  }
}
