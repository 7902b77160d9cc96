package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Point;
import java.util.List;

/** A finished layout, in millimetres. Its groups are painted in order. */
public record Page(double width, double height, List<Group> groups) {
  public record Group(String name, List<Ink> inks, List<Link> links) {
    public Group(String name, List<Ink> inks) {
      this(name, inks, List.of());
    }

    public Group placed(Point origin, double scale) {
      return new Group(
          name,
          inks.stream().map(ink -> ink.placed(origin, scale)).toList(),
          links.stream()
              .map(link -> new Link(Ink.placed(link.box, origin, scale), link.url))
              .toList());
    }
  }

  /** A place that opens an address when it is clicked. */
  public record Link(Box box, String url) {}
}
