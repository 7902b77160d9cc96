package io.github.pangrid.link;

import io.github.pangrid.codec.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What servers answered, kept on disk. A cache that cannot be read or written only costs a request.
 */
final class Cache {
  private final Path folder;

  Cache(Map<String, String> environment) {
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String caches =
        Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
            .map(name -> environment.getOrDefault(name, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse(home + "/.cache");
    String own = environment.getOrDefault("PANGRID_CACHE", "");
    folder = own.isEmpty() ? Path.of(caches, "pangrid") : Path.of(own);
  }

  /** An answer that is not sound is neither written nor believed. */
  String get(String key, Supplier<String> fetch, Predicate<String> isSound) {
    Path file = folder.resolve(Digest.of(key));
    Optional<String> kept = read(file).filter(isSound);
    String value = kept.orElseGet(fetch);
    if (kept.isEmpty() && isSound.test(value)) {
      write(file, value);
    }
    return value;
  }

  /** An entry starts with its digest, so that one cut off by a crash counts as none. */
  private static Optional<String> read(Path file) {
    try {
      String[] entry = Files.readString(file).split("\n", 2);
      return entry.length == 2 && entry[0].equals(Digest.of(entry[1]))
          ? Optional.of(entry[1])
          : Optional.empty();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private void write(Path file, String value) {
    try {
      Files.createDirectories(folder);
      Files.writeString(file, Digest.of(value) + "\n" + value);
    } catch (IOException unwritable) {
      // The answer is in hand, and the next run will ask again.
    }
  }
}
