package io.github.pangrid.format.puzzlink;

/** One stream of a body. Streams follow each other with no separator: each ends when it is full. */
interface Codec {
  void read(Cursor body, Sheet sheet);

  /** It passes over the signs that it cannot spell, which the writer finds by reading back. */
  String write(Sheet sheet);
}
