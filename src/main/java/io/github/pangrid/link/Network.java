package io.github.pangrid.link;

import io.github.pangrid.report.PangridException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Resolves short links and fetches Logic Masters pages. Nothing else uses the network, and no other
 * host is ever asked.
 */
public final class Network {
  private static final String PAGES = "logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=";

  private final Map<String, String> environment;
  private final Consumer<String> reader;
  private final String mirror;
  private final Hosts hosts;

  /**
   * Takes {@code PANGRID_OFFLINE}, {@code PANGRID_MIRROR}, {@code PANGRID_CACHE} and the proxy from
   * the environment.
   *
   * @param reader refuses a long link that is not worth caching
   */
  public Network(Map<String, String> environment, boolean offline, Consumer<String> reader) {
    this.environment = environment;
    this.reader = reader;
    mirror = environment.getOrDefault("PANGRID_MIRROR", "").replaceFirst("/+$", "");
    boolean online =
        Set.of("", "0", "false").contains(environment.getOrDefault("PANGRID_OFFLINE", ""));
    hosts = new Hosts(environment, offline || !online, mirror);
  }

  /**
   * The long link that a short one leads to, with the short one's settings, or the address of a
   * Logic Masters page.
   */
  public String resolve(String shortLink) {
    Address address = Address.of(shortLink);
    if (address.kind() != Address.Kind.SHORT) {
      throw new PangridException("this is no short link that pangrid knows");
    }
    return withSettings(
        new Cache(environment)
            .get(mirror + " " + name(address), () -> followed(address), this::isSound),
        address);
  }

  /**
   * What {@code extract} makes of a page. That is cached, and the page with its comments is not.
   */
  public String page(Address address, UnaryOperator<String> extract) {
    String page =
        PAGES + address.pageId() + (address.parameter("chlang").equals("en") ? "&chlang=en" : "");
    return new Cache(environment)
        .get(
            mirror + " " + page,
            () -> extract.apply(hosts.afterRedirects(page).requireBody(page)),
            links ->
                Pasted.puzzles(links)
                    .filter(found -> found.kind() != Address.Kind.PAGE)
                    .anyMatch(found -> isSound(found.link())));
  }

  private boolean isSound(String link) {
    if (Address.kindOf(link) != Address.Kind.LONG) {
      return true;
    }
    try {
      reader.accept(link);
      return !Unpacking.isCutShort(link);
    } catch (PangridException unreadable) {
      return false;
    }
  }

  private static String name(Address address) {
    return address.shortenerCode().isEmpty()
        ? "sudokupad.app/" + address.sudokuPadId()
        : address.shortenerCode();
  }

  private String followed(Address first) {
    Set<String> visited = new HashSet<>();
    Address address = first;
    while (visited.add(name(address)) && visited.size() <= Hosts.MOST_HOPS) {
      String link =
          address.shortenerCode().isEmpty()
              ? SudokuPadStore.linkOf(address.sudokuPadId(), hosts, this::isSound)
              : new Shortener(hosts, address).target();
      Address next = Address.of(link);
      if (next.kind() == Address.Kind.NO_PUZZLE) {
        throw new PangridException(name(first) + " leads to " + next.host() + ", and to no puzzle");
      }
      if (next.kind() != Address.Kind.SHORT) {
        return address.equals(first) ? link : withSettings(link, address);
      }
      address = next;
    }
    throw new PangridException(
        "%s leads round in a loop, or through more than %s short links"
            .formatted(name(first), Hosts.MOST_HOPS));
  }

  private static String withSettings(String link, Address from) {
    StringBuilder whole = new StringBuilder(link);
    for (Map.Entry<String, String> setting : from.parameters().entrySet()) {
      if (setting.getKey().startsWith("setting-") && from.isSudokuPad()) {
        whole.append(whole.indexOf("?") < 0 ? '?' : '&').append(setting.getKey());
        whole.append(setting.getValue().isEmpty() ? "" : "=" + setting.getValue());
      }
    }
    return whole.toString();
  }
}
