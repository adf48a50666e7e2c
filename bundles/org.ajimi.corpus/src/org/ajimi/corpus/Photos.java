package org.ajimi.corpus;

import static org.ajimi.core.Language.say;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.filters.Canvas;
import net.coobird.thumbnailator.geometry.Positions;
import org.ajimi.core.Problem;

/** Makes the small copies of photos that screens show and campaigns keep. */
public final class Photos {
  private static final int EDGE = 480;
  private static final long MAX_PIXELS = 100_000_000;

  private Photos() {}

  /** An upright JPEG of at most 480 pixels a side. It carries no metadata, so no location. */
  public static byte[] thumbnail(Path file) {
    if (!Files.isRegularFile(file)) {
      throw Problem.of("the photo is missing.", "写真が見つかりません。").in(file);
    }
    try {
      int edge = Math.min(EDGE, longerEdge(file));
      BufferedImage small = Thumbnails.of(file.toFile()).size(edge, edge).asBufferedImage();
      var jpeg = new ByteArrayOutputStream();
      Thumbnails.of(small)
          .scale(1)
          .addFilter(new Canvas(small.getWidth(), small.getHeight(), Positions.CENTER, Color.WHITE))
          .outputFormat("jpg")
          .outputQuality(0.85)
          .toOutputStream(jpeg);
      return jpeg.toByteArray();
    } catch (IOException | IllegalArgumentException e) {
      throw unreadable(e).in(file);
    }
  }

  /**
   * The pixels of a {@link #thumbnail}. One from a stranger's package is not trusted to be small.
   */
  public static BufferedImage decode(byte[] thumbnail) {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(thumbnail))) {
      return withReader(in, reader -> reader.read(0));
    } catch (IOException | IllegalArgumentException e) {
      throw unreadable(e);
    }
  }

  private interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  private static int longerEdge(Path file) throws IOException {
    try (var in = new FileImageInputStream(file.toFile())) {
      return withReader(in, reader -> Math.max(reader.getWidth(0), reader.getHeight(0)));
    }
  }

  /** Looks at the header first, so that a huge picture is refused before it is decoded. */
  private static <T> T withReader(ImageInputStream in, Reading<T> reading) throws IOException {
    var readers = ImageIO.getImageReaders(in);
    if (!readers.hasNext()) {
      throw new IOException(
          say("it is no JPEG, PNG, GIF, BMP or TIFF.", "JPEG、PNG、GIF、BMP、TIFF ではありません。"));
    }
    ImageReader reader = readers.next();
    try {
      reader.setInput(in);
      if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
        throw new IOException(say("it has over 100 megapixels.", "1 億画素を超えています。"));
      }
      return reading.from(reader);
    } finally {
      reader.dispose();
    }
  }

  private static Problem unreadable(Exception cause) {
    return Problem.of("the photo cannot be read: %s", "写真を読み込めません: %s", cause.getMessage());
  }
}
