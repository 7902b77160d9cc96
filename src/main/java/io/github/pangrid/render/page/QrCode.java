package io.github.pangrid.render.page;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A link as a code that a phone can scan from paper. */
public record QrCode(String link, ByteMatrix modules) {
  /** In millimetres. Office printers blur smaller modules. */
  private static final double SMALLEST_MODULE = 0.4;

  private static final double SMALLEST_SIDE = 18;
  private static final int QUIET_MODULES = 4;
  private static final int SHORT_LINK = 120;

  /** Empty if the code would need a longer side. */
  public static Optional<QrCode> of(String link, double longestSide) {
    try {
      ErrorCorrectionLevel level =
          link.length() <= SHORT_LINK ? ErrorCorrectionLevel.M : ErrorCorrectionLevel.L;
      QrCode code = new QrCode(link, Encoder.encode(link, level).getMatrix());
      return code.side() <= longestSide ? Optional.of(code) : Optional.empty();
    } catch (WriterException tooLong) {
      return Optional.empty();
    }
  }

  private double side() {
    return Math.max(SMALLEST_SIDE, modules.getWidth() * SMALLEST_MODULE);
  }

  /** With the white that it needs to its left and below it. */
  double room() {
    return side() + Math.max(3, QUIET_MODULES * side() / modules.getWidth());
  }

  /** Its modules, and the same link for a reader who clicks. */
  Page.Group group(Point topRight) {
    List<Outline> bars = new ArrayList<>();
    for (int y = 0; y < modules.getHeight(); y++) {
      int start = 0;
      for (int x = 0; x <= modules.getWidth(); x++) {
        boolean dark = x < modules.getWidth() && modules.get(x, y) == 1;
        if (!dark && x > start) {
          bars.add(Outline.around(new Box(start, y, x, y + 1).corners()));
        }
        start = dark ? start : x + 1;
      }
    }
    Ink ink =
        new Ink.Drawing(Outline.of(bars), Paint.filled(Color.BLACK))
            .placed(topRight.plus(-side(), 0), side() / modules.getWidth());
    Box box = new Box(topRight.x() - side(), topRight.y(), topRight.x(), topRight.y() + side());
    return new Page.Group("code", List.of(ink), List.of(new Page.Link(box, link)));
  }
}
