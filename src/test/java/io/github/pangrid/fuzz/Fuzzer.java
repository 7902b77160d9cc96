package io.github.pangrid.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.codec.Digest;
import io.github.pangrid.model.Named;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Jazzer's way in. Its arguments are a parser's name and the folder of its inputs. */
public final class Fuzzer {
  private static Parser parser;

  private Fuzzer() {}

  public static void fuzzerInitialize(String[] arguments) throws IOException {
    parser = Named.find(Parser.values(), arguments[0]).orElseThrow();
    Path folder = Files.createDirectories(Path.of(arguments[1]));
    for (String seed : parser.seeds()) {
      Files.writeString(folder.resolve(Digest.of(seed)), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    parser.take(new String(input, UTF_8));
  }
}
