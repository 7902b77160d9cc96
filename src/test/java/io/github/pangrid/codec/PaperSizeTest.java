package io.github.pangrid.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaperSizeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A3|297|420",
        "letter|215.9|279.4",
        "6x9in|152.4|228.6",
        "17,5 cm × 240 MM|175|240",
        "360x720pt|127|254"
      })
  void aSizeIsNamedOrMeasured(String text, double width, double height) {
    PaperSize size = PaperSize.parse(text).orElseThrow();
    assertThat(size.width()).isCloseTo(width, within(1e-9));
    assertThat(size.height()).isCloseTo(height, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "huge", "6x9", "6x9ft", "1.2.3x9in", "-6x9in"})
  void anythingElseIsNoSize(String text) {
    assertThat(PaperSize.parse(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"12|12", "12 mm|12", "1,5cm|15", ".5in|12.7"})
  void aLengthIsInMillimetres(String text, double millimetres) {
    assertThat(PaperSize.millimetres(text)).contains(millimetres);
  }
}
