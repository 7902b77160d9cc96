package io.github.pangrid.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebAddressTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "javascript:void(0)",
        " \1JavaScript: void(0)",
        "java\tscr\nipt:void(0)",
        "vbscript:x",
        "data:text/html,<p>",
        "data:;base64,AAAA",
        "file:///picture.png"
      })
  void scriptsAndLocalFilesAreUnsafe(String address) {
    assertThat(WebAddress.isSafe(address)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "https://example.org/javascript:1.png",
        "images/sea.png",
        "data:image/png;base64,AAAA",
        "Round 2: the finals"
      })
  void pagesImagesAndPlainTextAreSafe(String address) {
    assertThat(WebAddress.isSafe(address)).isTrue();
  }
}
