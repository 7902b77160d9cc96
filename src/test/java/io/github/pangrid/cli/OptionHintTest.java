package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pangrid.Pangrid;
import org.junit.jupiter.api.Test;

class OptionHintTest {
  @Test
  void onlyTheCommandLineNamesAnOption() {
    String two = "https://tinyurl.com/one or https://tinyurl.com/two";
    String advice = "the input holds 2 puzzle links: give one, or read it as a list";
    assertThatThrownBy(() -> Pangrid.read(two)).hasMessage(advice);
    assertThat(Run.of("convert", "--offline", two).err()).contains(advice + " (--batch)");
  }
}
