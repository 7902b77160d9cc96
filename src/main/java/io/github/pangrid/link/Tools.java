package io.github.pangrid.link;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The tools that there are. {@code Format} lists them, and lies above this package. */
public final class Tools {
  /** The service by which that list comes down here. */
  public interface Provider {
    Map<String, Tool> byFormatId();
  }

  private static final Map<String, Tool> BY_FORMAT_ID =
      ServiceLoader.load(Provider.class, Tools.class.getClassLoader())
          .iterator()
          .next()
          .byFormatId();

  private Tools() {}

  public static Optional<Tool> of(String formatId) {
    return Optional.ofNullable(BY_FORMAT_ID.get(formatId));
  }

  static Stream<Tool> all() {
    return BY_FORMAT_ID.values().stream();
  }

  static Optional<Tool> at(String host) {
    return all().filter(tool -> tool.hosts().contains(host)).findFirst();
  }

  /** Of those whose claims are equally sure, the first. */
  static Optional<Tool> claiming(Address link) {
    return all()
        .filter(tool -> tool.claim(link) != Tool.Claim.NONE)
        .min(Comparator.comparing(tool -> tool.claim(link)));
  }
}
