package io.github.pangrid.link;

import io.github.pangrid.report.PangridException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Resolves short links and fetches Logic Masters pages. Nothing else uses the network, and no other
 * host is ever asked.
 */
public final class Network {
  private static final int MOST_HOPS = 6;
  private static final String PAGES = "logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=";
  private static final Pattern WRAPPED_ID =
      Pattern.compile("\\{\\s*\"result\"\\s*:\\s*\"([^\"]*+)\"\\s*}");
  private static final Set<String> HOSTS =
      Set.of(
          "tinyurl.com",
          "tinypuz.com",
          "git.io",
          "sudokupad.app",
          "sudokupad.svencodes.com",
          "firebasestorage.googleapis.com",
          "logic-masters.de");

  private final Map<String, String> environment;
  private final boolean offline;
  private final String mirror;
  private @Nullable Fetcher fetcher;

  /**
   * Takes {@code PANGRID_OFFLINE}, {@code PANGRID_MIRROR}, {@code PANGRID_CACHE} and the proxy from
   * the environment.
   */
  public Network(Map<String, String> environment, boolean offline) {
    this.environment = environment;
    this.offline =
        offline
            || !Set.of("", "0", "false").contains(environment.getOrDefault("PANGRID_OFFLINE", ""));
    mirror = environment.getOrDefault("PANGRID_MIRROR", "").replaceFirst("/+$", "");
  }

  /** Made on first use, since its classes are slow to load. */
  private synchronized Fetcher fetcher() {
    if (offline) {
      throw new PangridException(
          "this short link or page must be fetched, and pangrid is offline: run without --offline"
              + " and PANGRID_OFFLINE, or open it and copy the long link");
    }
    if (!mirror.isEmpty() && !mirror.matches("https?://[^/\\s]+(/\\S*)?")) {
      throw new PangridException("PANGRID_MIRROR is no http or https address: " + mirror);
    }
    fetcher = fetcher == null ? new Fetcher(mirror, environment) : fetcher;
    return fetcher;
  }

  /** The long link that a short one leads to, with the short one's settings. */
  public String resolve(String shortLink) {
    Address address = Address.of(shortLink);
    if (address.kind() != Address.Kind.SHORT) {
      throw new PangridException("this is no short link that pangrid knows");
    }
    return withSettings(cached(name(address), () -> followed(address)), address);
  }

  /**
   * What {@code extract} makes of a page. That is cached, and the page with its comments is not.
   */
  public String page(Address address, UnaryOperator<String> extract) {
    String page =
        PAGES + address.pageId() + (address.parameter("chlang").equals("en") ? "&chlang=en" : "");
    return cached(page, () -> extract.apply(body(page)));
  }

  private String cached(String name, Supplier<String> fetch) {
    return new Cache(environment).get(mirror + " " + name, fetch);
  }

  private static String name(Address address) {
    return address.shortenerCode().isEmpty()
        ? "sudokupad.app/" + address.sudokuPadId()
        : address.shortenerCode();
  }

  private String followed(Address first) {
    Set<String> visited = new HashSet<>();
    for (Address address = first; visited.add(name(address)) && visited.size() <= MOST_HOPS; ) {
      String link =
          address.shortenerCode().isEmpty()
              ? fromSudokuPad(address.sudokuPadId())
              : fromShortener(address.shortenerCode());
      Address next = Address.of(link);
      if (next.kind() == Address.Kind.LONG || next.kind() == Address.Kind.OTHER_TOOL) {
        return address.equals(first) ? link : withSettings(link, address);
      }
      if (next.kind() != Address.Kind.SHORT) {
        throw new PangridException(name(first) + " leads to " + next.host() + ", and to no puzzle");
      }
      address = next;
    }
    throw new PangridException(
        name(first) + " leads round in a loop, or through more than " + MOST_HOPS + " short links");
  }

  private String fromShortener(String code) {
    Fetcher.Reply reply = fetcher().get(code);
    String location = absolute(reply.location(), code);
    if (!location.isEmpty()) {
      return Pasted.links(location).stream().findFirst().map(Pasted.Found::link).orElse(location);
    }
    // A preview page names its target.
    List<Pasted.Found> named =
        Pasted.links(requireSuccess(reply, code)).stream()
            .filter(
                link ->
                    link.kind() == Address.Kind.LONG
                        || (link.kind() == Address.Kind.SHORT && link.start() == 0))
            .toList();
    if (named.stream().map(link -> Address.of(link.link())).distinct().count() != 1) {
      throw new PangridException(code + " answers with a web page instead of a redirect");
    }
    return named.get(0).link();
  }

  /**
   * Tries the three places that the app does. A failure is passed on only if none has the puzzle.
   */
  private String fromSudokuPad(String id) {
    String whole = Percent.encode(id);
    PangridException failure = null;
    for (String place :
        List.of(
            "sudokupad.app/api/puzzle/" + whole.replace("%2F", "/"),
            "sudokupad.svencodes.com/ctclegacy/" + whole,
            "firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/"
                + whole
                + "?alt=media")) {
      try {
        Fetcher.Reply reply = afterRedirects(place);
        if (reply.status() == 200) {
          return sudokuPadLink(reply.body().strip(), id);
        }
      } catch (PangridException e) {
        failure = failure == null ? e : failure;
      }
    }
    throw failure == null ? dead("sudokupad.app/" + id) : failure;
  }

  private static String sudokuPadLink(String reply, String id) {
    Matcher wrapped = WRAPPED_ID.matcher(reply);
    String body =
        wrapped.matches()
            ? wrapped.group(1)
            : reply.startsWith("%7B") ? Percent.decode(reply) : reply;
    String link =
        "https://sudokupad.app/"
            + (body.startsWith("{")
                ? "scl" + LzString.compress(body)
                : body.startsWith("N4") ? "fpuz" + body : body);
    if (Address.of(link).inline().isEmpty() || body.startsWith("<")) {
      throw new PangridException(
          "sudokupad.app/" + id + " answers with a web page instead of a puzzle");
    }
    return link;
  }

  private String body(String address) {
    return requireSuccess(afterRedirects(address), address);
  }

  private Fetcher.Reply afterRedirects(String first) {
    String address = first;
    for (int hop = 0; hop < MOST_HOPS; hop++) {
      Fetcher.Reply reply = fetcher().get(address);
      if (reply.location().isEmpty()) {
        return reply;
      }
      String location = absolute(reply.location(), address);
      address = location.replaceFirst("^https?://", "");
      if (!address.matches("[a-z.-]+/[\\w/.%?=&+-]*")
          || !HOSTS.contains(Address.of(location).host())) {
        throw new PangridException(
            first + " leads to " + Address.of(location).host() + ", which pangrid does not ask");
      }
    }
    throw new PangridException(first + " leads round in a loop");
  }

  private static String absolute(String location, String asked) {
    return location.startsWith("//")
        ? "https:" + location
        : location.startsWith("/")
            ? "https://" + asked.substring(0, asked.indexOf('/')) + location
            : location;
  }

  private static String requireSuccess(Fetcher.Reply reply, String name) {
    if (reply.status() == 404 || reply.status() == 410) {
      throw dead(name);
    }
    if (reply.status() != 200) {
      throw new PangridException(
          name + " is refused by its server (status " + reply.status() + ")");
    }
    return reply.body();
  }

  private static PangridException dead(String name) {
    return new PangridException(name + " is a dead link: its server has no such puzzle");
  }

  private static String withSettings(String link, Address from) {
    StringBuilder whole = new StringBuilder(link);
    from.parameters()
        .forEach(
            (name, value) -> {
              if (name.startsWith("setting-") && from.isSudokuPad()) {
                whole
                    .append(whole.indexOf("?") < 0 ? '?' : '&')
                    .append(name)
                    .append(value.isEmpty() ? "" : "=" + value);
              }
            });
    return whole.toString();
  }
}
