package io.github.pangrid.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JsonTest {
  @Test
  void escapesWhatStoredFilesEscapeAndNoMore() {
    assertThat(Json.write(Json.strings(List.of("\"\\/\n\t\u001f", "é😀", "\ud83d"))))
        .isEqualTo("[\"\\\"\\\\/\\n\\u0009\\u001f\",\"é😀\",\"\\ud83d\"]");
  }

  @Test
  void spacesFollowCommasAndColonsAlone() {
    String spaced = "{\"a,b\": [1, 0.5, [], {}], \"c\": {\"d\": null, \"e\": true}}";
    assertThat(Json.writeSpaced(Json.parse(spaced))).isEqualTo(spaced);
    assertThat(Json.write(Json.parse(spaced))).isEqualTo(spaced.replace(" ", ""));
  }

  @Test
  void wholeNumbersHaveNoFraction() {
    assertThat(Json.write(Json.array().add(2.0).add(Double.NaN))).isEqualTo("[2,null]");
  }
}
