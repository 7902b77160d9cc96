package io.github.pangrid.render.page;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.decoder.Version;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Page;
import java.util.Map;

/** A link as a code that a phone can scan from paper. */
public record QrCode(String link, BitMatrix modules) {
  /** In millimetres. Office printers blur smaller modules. */
  private static final double SMALLEST_MODULE = 0.4;

  private static final double SMALLEST_SIDE = 18;
  private static final double LONGEST_SIDE = 60;
  private static final int QUIET_MODULES = 4;
  private static final int SHORT_LINK = 120;

  /** The bytes that name a code's mode and length. */
  private static final int PREAMBLE = 3;

  /**
   * The most characters that a link may have for its code to leave room for a puzzle in this frame.
   */
  public static int capacity(Box frame) {
    double side = Math.min(LONGEST_SIDE, Math.min(frame.width() * 0.45, frame.height() * 0.4));
    // A code of version n has 17 + 4n modules to a side.
    Version version =
        Version.getVersionForNumber(
            (int) (Math.max(side, SMALLEST_SIDE) / SMALLEST_MODULE - 17) / 4);
    return version.getTotalCodewords()
        - version.getECBlocksForLevel(ErrorCorrectionLevel.L).getTotalECCodewords()
        - PREAMBLE;
  }

  /** The link is within some frame's {@link #capacity}. */
  public static QrCode of(String link) {
    try {
      // Seeking the best of eight masks is most of the work, and packed data is noise under any.
      ByteMatrix matrix =
          (link.length() <= SHORT_LINK
                  ? Encoder.encode(link, ErrorCorrectionLevel.M)
                  : Encoder.encode(
                      link, ErrorCorrectionLevel.L, Map.of(EncodeHintType.QR_MASK_PATTERN, 2)))
              .getMatrix();
      BitMatrix modules = new BitMatrix(matrix.getWidth());
      for (int y = 0; y < matrix.getHeight(); y++) {
        for (int x = 0; x < matrix.getWidth(); x++) {
          if (matrix.get(x, y) == 1) {
            modules.set(x, y);
          }
        }
      }
      return new QrCode(link, modules);
    } catch (WriterException tooLong) {
      throw new IllegalArgumentException("the link is too long for a QR code", tooLong);
    }
  }

  double side() {
    return Math.max(SMALLEST_SIDE, modules.getWidth() * SMALLEST_MODULE);
  }

  /** With the white that it needs on the side of the words. */
  double room() {
    return side() + Math.max(3, QUIET_MODULES * side() / modules.getWidth());
  }

  Page.Group group(Point topRight) {
    Box box = new Box(topRight.x() - side(), topRight.y(), topRight.x(), topRight.y() + side());
    return new Page.Group("code", new Page.Code(box, link, modules));
  }
}
