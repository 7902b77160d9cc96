package io.github.pangrid.render.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.report.Limit;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Turns the images that a link holds into pixels, so that nothing else in them reaches a picture.
 */
final class Bitmaps {
  /** Finer than print needs. Larger images are thinned out as they are read. */
  private static final int MOST_PIXELS = 4_000_000;

  /** The cell of an image that is shown at its own size, as in Penpa+. */
  private static final double PIXELS_PER_CELL = 38;

  /** The library would print its stack traces. A logger keeps its level only while it is held. */
  private static final Logger SVG_LOG = Logger.getLogger("com.github.weisj.jsvg");

  private Bitmaps() {}

  static List<Ink> of(Image image, Losses losses) {
    if (!image.url().startsWith("data:")) {
      losses.dropped(
          "image",
          List.of(),
          "An image that the link does not hold itself is not fetched, and is left out.");
      return List.of();
    }
    try {
      byte[] file = content(image.url());
      BufferedImage pixels = image.url().startsWith("data:image/svg") ? drawn(file) : decoded(file);
      double width = image.width() > 0 ? image.width() : pixels.getWidth() / PIXELS_PER_CELL;
      double height = image.height() > 0 ? image.height() : pixels.getHeight() / PIXELS_PER_CELL;
      Box box = Box.around(List.of(image.corner(), image.corner().plus(width, height)));
      return List.of(recolored(new Ink.Picture(pixels, box), pixel -> shown(pixel, image)));
    } catch (PangridException overLimit) {
      throw overLimit;
    } catch (IOException | RuntimeException | LinkageError | InternalError e) {
      // The two errors come from text in an SVG, on a machine without fonts.
      losses.dropped(
          "image",
          List.of(),
          "An image is left out: it is damaged, or is no PNG, JPEG, GIF, BMP or SVG that can be"
              + " drawn here.");
      return List.of();
    }
  }

  private static byte[] content(String url) {
    int comma = url.indexOf(',');
    String body =
        URLDecoder.decode(
            url.substring(comma + 1).replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"),
            UTF_8);
    return url.lastIndexOf(";base64", comma) >= 0
        ? Base64.getMimeDecoder().decode(body)
        : body.getBytes(UTF_8);
  }

  private static BufferedImage decoded(byte[] file) throws IOException {
    try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      ImageReader reader = ImageIO.getImageReaders(input).next();
      try {
        reader.setInput(input, true, true);
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        Limit.PICTURE_PIXELS.check(pixels);
        int every = (int) Math.ceil(Math.sqrt(pixels / (double) MOST_PIXELS));
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(every, every, 0, 0);
        return reader.read(0, thinned);
      } finally {
        reader.dispose();
      }
    }
  }

  private static BufferedImage drawn(byte[] file) throws IOException {
    SVG_LOG.setLevel(Level.OFF);
    LoaderContext closed =
        LoaderContext.builder().externalResourcePolicy(ResourcePolicy.DENY_ALL).build();
    SVGDocument svg = new SVGLoader().load(new ByteArrayInputStream(file), null, closed);
    if (svg == null) {
      throw new IOException("no SVG");
    }
    double scale = Math.sqrt(MOST_PIXELS / 2.0) / Math.max(svg.size().width, svg.size().height);
    BufferedImage pixels =
        new BufferedImage(
            (int) Math.ceil(svg.size().width * scale),
            (int) Math.ceil(svg.size().height * scale),
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D canvas = pixels.createGraphics();
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.scale(scale, scale);
    svg.render(null, canvas, new ViewBox(svg.size()));
    canvas.dispose();
    return pixels;
  }

  private static int shown(int pixel, Image image) {
    int darkest = Math.min(pixel >> 16 & 0xff, Math.min(pixel >> 8 & 0xff, pixel & 0xff));
    return darkest > image.clearAbove()
        ? 0
        : (int) Math.round((pixel >>> 24) * image.opacity()) << 24 | (pixel & 0xffffff);
  }

  /** A copy with each ARGB pixel changed. */
  static Ink.Picture recolored(Ink.Picture picture, IntUnaryOperator change) {
    BufferedImage image = picture.pixels();
    int width = image.getWidth();
    BufferedImage copy = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.getHeight(); y++) {
      int[] row = image.getRGB(0, y, width, 1, null, 0, width);
      copy.setRGB(0, y, width, 1, Arrays.stream(row).map(change).toArray(), 0, width);
    }
    return new Ink.Picture(copy, picture.bounds());
  }
}
