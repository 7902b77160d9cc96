package io.github.pangrid.web;

import io.github.pangrid.model.Named;

/** Is told how far a long job has come. It throws once nobody waits for the answer any more. */
interface Progress {
  Progress UNHEARD = (stage, done, total) -> {};

  enum Stage implements Named {
    READING,
    PRINTING
  }

  void reached(Stage stage, int done, int total);
}
