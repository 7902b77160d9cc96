package io.github.pangrid.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blazing.chain.LZSEncoding;
import io.github.pangrid.report.Limit;
import java.util.Base64;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LzStringTest {
  @ParameterizedTest
  @CsvSource({"N4XyA===, {}", "N4XyA, {}", "IZA=, a", "JeXg3AB7Q===, é😀"})
  void readsWhatTheAppsWrite(String payload, String text) throws LzString.Damage {
    assertThat(LzString.decompress(payload)).isEqualTo(text);
  }

  @Property(seed = "1", tries = 200)
  void agreesWithThePortOnAnyText(@ForAll @StringLength(min = 1, max = 300) String text)
      throws LzString.Damage {
    assertThat(LzString.decompress(LZSEncoding.compressToBase64(text))).isEqualTo(text);
  }

  @Property(seed = "2", tries = 200)
  void agreesWithThePortOnRepetitiveText(
      @ForAll @CharRange(from = 'a', to = 'c') @StringLength(min = 1, max = 3000) String text)
      throws LzString.Damage {
    assertThat(LzString.decompress(LZSEncoding.compressToBase64(text))).isEqualTo(text);
  }

  @Test
  void refusesAStrayCharacter() {
    assertThatThrownBy(() -> LzString.decompress("N4!yA")).hasMessageContaining("character 3");
  }

  @Test
  void bothCodecsStopAtThePayloadLimit() throws LzString.Damage {
    String largest = "a".repeat(Limit.PAYLOAD_BYTES.maximum());
    assertThat(Deflate.decompress(Deflate.compress(largest))).hasSameSizeAs(largest);
    assertThatThrownBy(() -> Deflate.decompress(Deflate.compress(largest + "a")))
        .hasMessageContaining("16 MiB");
    assertThat(LzString.decompress(runOfA(5792))).hasSize(5792 * 5793 / 2);
    assertThatThrownBy(() -> LzString.decompress(runOfA(5793))).hasMessageContaining("16 MiB");
  }

  /**
   * The payload of so many phrases, each one letter longer than the last. The port would take
   * minutes.
   */
  private static String runOfA(int phrases) {
    StringBuilder bits = new StringBuilder("00" + "10000110");
    for (int code = 4; code <= phrases + 3; code++) {
      int value = code == phrases + 3 ? 2 : code;
      IntStream.range(0, 32 - Integer.numberOfLeadingZeros(code))
          .forEach(bit -> bits.append(value >> bit & 1));
    }
    byte[] bytes = new byte[(bits.length() + 7) / 8];
    IntStream.range(0, bits.length())
        .forEach(i -> bytes[i / 8] |= (byte) ((bits.charAt(i) - '0') << 7 - i % 8));
    return Base64.getEncoder().encodeToString(bytes);
  }
}
