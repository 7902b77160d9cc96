package io.github.pangrid.cli;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.Edits;
import io.github.pangrid.batch.Intake;
import java.util.List;

/** What to do with each puzzle. */
record Conversion(
    Intake intake, Edits edits, List<Format> targets, WriteOptions writing, boolean strict) {
  boolean refuses(Output output) {
    return strict && output.changesPuzzle();
  }
}
