package io.github.pangrid.batch;

import io.github.pangrid.Format;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The formats, by what they are good for. */
public final class Formats {
  public static final Set<Format> PICTURES = Set.of(Format.SVG, Format.PNG, Format.PDF);

  private Formats() {}

  /** Those whose links solvers play, and that can be read back. */
  public static List<Format> tools() {
    return Stream.of(Format.values()).filter(Format::isLink).toList();
  }

  public static List<Format> writable() {
    return Stream.of(Format.values()).filter(Format::isWritable).toList();
  }
}
