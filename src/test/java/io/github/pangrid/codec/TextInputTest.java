package io.github.pangrid.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextInputTest {
  private static final List<String> WORDS =
      List.of("plain", "é", "Größe", "äöü", "It’s “fine”", "9×9", "€5", "~{", "数独", "Ж", "🧩");
  private static final List<String> FRAMES =
      List.of(
          "one %s\ntwo",
          "title,link\n%s," + Samples.sudokuPad(4, ""),
          "{\"title\": \"%s\"}",
          "1..4.2..........\n".repeat(5000) + "%s,easy");

  private static String read(byte[] file) throws IOException {
    return TextInput.readAll(new ByteArrayInputStream(file));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16LE, false",
    "UTF-16BE, true",
    "UTF-16BE, false",
    "windows-1252, false"
  })
  void filesReadAlikeHoweverTheyWereSaved(Charset encoding, boolean byteOrderMark)
      throws IOException {
    for (String word : WORDS.stream().filter(encoding.newEncoder()::canEncode).toList()) {
      for (String frame : FRAMES) {
        String text = frame.replace("%s", word);
        assertThat(read(((byteOrderMark ? "\ufeff" : "") + text).getBytes(encoding)))
            .isEqualTo(text);
      }
    }
  }

  @Test
  void everyLineEndIsOne() throws IOException {
    assertThat(read("one\r\ntwo\rthree\n\nfour\n".getBytes(UTF_8)))
        .isEqualTo("one\ntwo\nthree\n\nfour");
    assertThat(read(new byte[0])).isEmpty();
  }

  @Test
  void aLongTextIsWholeWhereItsSampleEndsWithinALetter() throws IOException {
    String text = "数独\n".repeat(200_000).strip();
    assertThat(read(text.getBytes(UTF_8))).isEqualTo(text);
  }
}
