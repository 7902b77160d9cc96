package io.github.pangrid.render.text;

/** The cuts of the usual font. */
public enum Face {
  REGULAR,
  BOLD,
  ITALIC
}
