package io.github.pangrid.render.paint;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.report.Limit;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints a page as PNG. Letters are filled as shapes, so the system needs no fonts. */
public final class PngPainter {
  private static final double MM_PER_INCH = 25.4;
  private static final int USUAL_DPI = 300;

  /**
   * Unless told otherwise, a large page gets a lower resolution rather than more pixels than this.
   */
  private static final int USUAL_MOST_PIXELS = 16_000_000;

  private static final String METADATA = "javax_imageio_png_1.0";

  private PngPainter() {}

  public static byte[] paint(Page page, int dpi, int pixelsWide, boolean transparent) {
    double finest = MM_PER_INCH * Math.sqrt(USUAL_MOST_PIXELS / (page.width() * page.height()));
    double usual = Math.min(USUAL_DPI, Math.floor(finest));
    double scale =
        pixelsWide > 0 ? pixelsWide / page.width() : (dpi > 0 ? dpi : usual) / MM_PER_INCH;
    long width = Math.max(1, Math.round(page.width() * scale));
    long height = Math.max(1, Math.round(page.height() * scale));
    Limit.PICTURE_PIXELS.check((long) ((double) width * height));
    BufferedImage image =
        new BufferedImage(
            (int) width,
            (int) height,
            transparent ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D canvas = image.createGraphics();
    canvas.setBackground(awt(transparent ? Color.CLEAR : Color.WHITE));
    canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    canvas.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    canvas.scale(scale, scale);

    page.groups().forEach(group -> group.inks().forEach(ink -> paint(ink, canvas)));
    canvas.dispose();
    return encoded(image, scale);
  }

  private static void paint(Ink ink, Graphics2D canvas) {
    if (ink instanceof Ink.Drawing drawing) {
      Shape shape = AwtShapes.of(drawing);
      if (drawing.paint().hasFill()) {
        canvas.setColor(awt(drawing.paint().fill()));
        canvas.fill(shape);
      }
      if (drawing.paint().hasStroke()) {
        canvas.setColor(awt(drawing.paint().stroke()));
        canvas.setStroke(AwtShapes.pen(drawing.paint()));
        canvas.draw(shape);
      }
    } else if (ink instanceof Ink.Run run) {
      run.drawn().forEach(letters -> paint(letters, canvas));
    } else if (ink instanceof Ink.Picture picture) {
      Box box = picture.bounds();
      BufferedImage pixels = picture.pixels();
      AffineTransform place = AffineTransform.getTranslateInstance(box.left(), box.top());
      place.scale(box.width() / pixels.getWidth(), box.height() / pixels.getHeight());
      canvas.drawImage(pixels, place, null);
    }
  }

  private static java.awt.Color awt(Color color) {
    return new java.awt.Color(color.red(), color.green(), color.blue(), color.alpha());
  }

  static byte[] encoded(BufferedImage image, double pixelsPerMm) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
      String perMetre = Long.toString(Math.max(1, Math.round(pixelsPerMm * 1000)));
      resolution.setAttribute("pixelsPerUnitXAxis", perMetre);
      resolution.setAttribute("pixelsPerUnitYAxis", perMetre);
      resolution.setAttribute("unitSpecifier", "meter");
      IIOMetadataNode root = new IIOMetadataNode(METADATA);
      root.appendChild(resolution);
      IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
      metadata.mergeTree(METADATA, root);
      writer.setOutput(out);
      writer.write(new IIOImage(image, null, metadata));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return file.toByteArray();
  }
}
