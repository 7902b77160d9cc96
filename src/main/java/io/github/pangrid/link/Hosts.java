package io.github.pangrid.link;

import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Offline;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the hosts that pangrid knows, and no other. An address here has no scheme. */
final class Hosts {
  static final int MOST_HOPS = 6;

  /** Besides the shorteners. */
  private static final Set<String> KNOWN =
      Set.of(
          "sudokupad.app",
          "sudokupad.svencodes.com",
          "firebasestorage.googleapis.com",
          "logic-masters.de");

  private final Map<String, String> environment;
  private final boolean offline;
  private final String mirror;
  private @Nullable Fetcher fetcher;

  Hosts(Map<String, String> environment, boolean offline, String mirror) {
    this.environment = environment;
    this.offline = offline;
    this.mirror = mirror;
  }

  /** Made on first use, since its classes are slow to load. */
  private synchronized Fetcher fetcher() {
    if (offline) {
      throw new Offline();
    }
    if (!mirror.isEmpty() && !mirror.matches("https?://[^/\\s]+(/\\S*)?")) {
      throw new PangridException("PANGRID_MIRROR is no http or https address: " + mirror);
    }
    fetcher = fetcher == null ? new Fetcher(mirror, environment) : fetcher;
    return fetcher;
  }

  Fetcher.Reply get(String address) {
    return fetcher().get(address);
  }

  Fetcher.Reply afterRedirects(String first) {
    String address = first;
    for (int hop = 0; hop < MOST_HOPS; hop++) {
      Fetcher.Reply reply = get(address);
      if (reply.location().isEmpty()) {
        return reply;
      }
      address = askable(reply.location(), first);
    }
    throw new PangridException(first + " leads round in a loop");
  }

  /** The address of a link that {@code origin} leads to, if its host may be asked. */
  static String askable(String link, String origin) {
    String address = link.replaceFirst("^https?://", "");
    String host = Address.of(link).host();
    if (!address.matches("[a-z.-]+/([\\w/.?=&+'~-]|%\\p{XDigit}{2})*+")
        || !(KNOWN.contains(host) || Address.SHORTENERS.containsKey(host))) {
      throw new PangridException(origin + " leads to " + host + ", which pangrid does not ask");
    }
    return address;
  }
}
