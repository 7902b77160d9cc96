package io.github.pangrid.render;

import java.util.List;

/** A finished layout, in millimetres. Its groups are painted in order. */
record Page(String title, double width, double height, List<Group> groups) {
  record Group(String name, List<Ink> inks) {}
}
