package io.github.pangrid.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The proxy that {@code HTTPS_PROXY} and its kin name, which Java would otherwise ignore. */
final class Proxies extends ProxySelector {
  private final Map<String, String> environment;

  Proxies(Map<String, String> environment) {
    this.environment = environment;
  }

  private String variable(String name) {
    return environment
        .getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
        .strip();
  }

  private Optional<URI> named(URI target) {
    String proxy = variable(target.getScheme() + "_proxy");
    proxy = proxy.isEmpty() ? variable("all_proxy") : proxy;
    if (proxy.isEmpty() || isExempt(target.getHost())) {
      return Optional.empty();
    }
    return Optional.of(URI.create(proxy.contains("://") ? proxy : "http://" + proxy));
  }

  private boolean isExempt(String host) {
    return Stream.of((variable("no_proxy") + ",localhost,127.0.0.1,[::1]").split("[,\\s]+", -1))
        .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
        .anyMatch(
            entry ->
                entry.equals("*") || host.equalsIgnoreCase(entry) || host.endsWith("." + entry));
  }

  /** The header that holds the name and password in the proxy's address, if it has them. */
  Optional<String> authorization(URI target) {
    return named(target)
        .map(URI::getUserInfo)
        .map(user -> "Basic " + Base64.getEncoder().encodeToString(user.getBytes(UTF_8)));
  }

  @Override
  public List<Proxy> select(URI target) {
    return named(target)
        .map(
            at ->
                InetSocketAddress.createUnresolved(
                    at.getHost(), at.getPort() < 0 ? 80 : at.getPort()))
        .map(socket -> List.of(new Proxy(Proxy.Type.HTTP, socket)))
        .orElseGet(() -> ProxySelector.getDefault().select(target));
  }

  /** There is no second proxy to turn to, and the caller reports the failure. */
  @Override
  public void connectFailed(URI target, SocketAddress proxy, IOException failure) {}
}
