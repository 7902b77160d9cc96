package io.github.pangrid.report.internal;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.stream.Stream;

/** What went wrong, in one line. */
public final class Errors {
  public static final String OUTSIDE_LOCALE =
      "has letters that Java cannot handle in this locale: use pangrid's launcher, or set"
          + " LC_ALL=C.UTF-8";

  private Errors() {}

  public static String describe(Throwable error) {
    if (error instanceof UncheckedIOException wrapper) {
      return describe(requireNonNull(wrapper.getCause()));
    } else if (error instanceof NoSuchFileException missing) {
      return missing.getFile() + ": there is no such file or folder";
    } else if (error instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied";
    } else if (error instanceof InvalidPathException name) {
      return "the file name "
          + name.getInput()
          + " "
          + (name.getReason().contains("unmappable")
              ? OUTSIDE_LOCALE
              : "is not allowed: " + name.getReason());
    } else if (error instanceof OutOfMemoryError) {
      return "there is too little memory for this: give more with JAVA_OPTS=-Xmx2g";
    }
    return isFault(error)
        ? "a fault in pangrid (" + error + ")"
        : String.valueOf(error.getMessage());
  }

  /** Whether it comes from a mistake in pangrid, and not from the input or the computer. */
  public static boolean isFault(Throwable error) {
    return Stream.of(
            PangridException.class,
            IOException.class,
            UncheckedIOException.class,
            InvalidPathException.class,
            OutOfMemoryError.class)
        .noneMatch(known -> known.isInstance(error));
  }
}
