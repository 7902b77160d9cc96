package io.github.pangrid.render.paint;

import com.google.zxing.common.BitMatrix;
import io.github.pangrid.geometry.Box;
import java.util.List;
import java.util.function.UnaryOperator;

/** A finished layout, in millimetres. Its groups are painted in order. */
public record Page(double width, double height, List<Group> groups) {
  /**
   * A named part of a page. One of several kinds of clue is a run of groups with one name.
   *
   * @param kind the type of the clues that it draws; empty for anything else
   * @param links which only a PDF has
   */
  public record Group(String name, String kind, List<Ink> inks, List<Link> links) {
    public Group(String name, List<Ink> inks) {
      this(name, "", inks, List.of());
    }

    public Group(String name, Link link) {
      this(name, "", List.of(), List.of(link));
    }

    public Group map(UnaryOperator<Ink> change) {
      return new Group(name, kind, inks.stream().map(change).toList(), links);
    }

    public boolean isEmpty() {
      return inks.isEmpty() && links.isEmpty();
    }
  }

  /** A place that leads elsewhere when it is clicked. */
  public sealed interface Link {
    Box box();
  }

  /** It leads to a page of the same file, by its number from 1. */
  public record Jump(Box box, int page) implements Link {}

  /** It opens an address, and is filled with the modules of that address's QR code. */
  public record Code(Box box, String url, BitMatrix modules) implements Link {}
}
