package io.github.pangrid.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Raw deflate in base64, the compression of Penpa+ links. */
public final class Deflate {
  public static final String LOST_CHARACTERS =
      "the link's payload is corrupt: it has lost characters on its way, as when // becomes /";

  private Deflate() {}

  public static String compress(String text) {
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
    try {
      deflater.setInput(text.getBytes(UTF_8));
      deflater.finish();
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      byte[] chunk = new byte[4096];
      while (!deflater.finished()) {
        packed.write(chunk, 0, deflater.deflate(chunk));
      }
      return Base64.getEncoder().encodeToString(packed.toByteArray());
    } finally {
      deflater.end();
    }
  }

  public static String decompress(String payload) {
    boolean padded = payload.endsWith("=");
    // One of two padding signs is lost easily, since a link's last sign looks like punctuation.
    if (padded
        && payload.length() % 4 != 0
        && (payload.endsWith("==") || payload.length() % 4 != 3)) {
      throw new PangridException(LOST_CHARACTERS);
    }
    try {
      return inflated(payload);
    } catch (CutShort e) {
      // Padding shows that the end is there.
      throw padded ? new PangridException(LOST_CHARACTERS, e) : e;
    }
  }

  /** Whether a short payload that seems cut off would be whole with one of its slashes doubled. */
  public static boolean lacksASlash(String payload) {
    return payload.length() % 4 == 3
        && payload.length() < 4000
        && IntStream.range(0, payload.length())
            .filter(i -> payload.charAt(i) == '/')
            .limit(100)
            .mapToObj(i -> payload.substring(0, i) + '/' + payload.substring(i))
            .anyMatch(mended -> isWhole(mended) && inflated(mended).endsWith("]"));
  }

  public static boolean isWhole(String payload) {
    try {
      inflated(payload);
      return true;
    } catch (PangridException stillDamaged) {
      return false;
    }
  }

  private static String inflated(String payload) {
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(fromBase64(payload));
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      byte[] chunk = new byte[4096];
      while (!inflater.finished()) {
        int count = inflater.inflate(chunk);
        if (count == 0 && !inflater.finished()) {
          throw new CutShort();
        }
        Limit.PAYLOAD_BYTES.check((long) text.size() + count);
        text.write(chunk, 0, count);
      }
      if (inflater.getRemaining() > 0) {
        throw new PangridException("the link's payload is corrupt: it goes on past its end");
      }
      return text.toString(UTF_8);
    } catch (DataFormatException e) {
      throw new PangridException("the link's payload is corrupt: it cannot be decompressed", e);
    } finally {
      inflater.end();
    }
  }

  private static byte[] fromBase64(String payload) {
    int length = payload.length();
    while (length > 0 && payload.charAt(length - 1) == '=') {
      length--;
    }
    // A lone last letter holds no whole byte: the link was cut, which inflating will show.
    int usable = length - (length % 4 == 1 ? 1 : 0);
    try {
      return Base64.getDecoder().decode(payload.substring(0, usable));
    } catch (IllegalArgumentException e) {
      throw new PangridException("the link's payload is corrupt: it is not base64", e);
    }
  }
}
