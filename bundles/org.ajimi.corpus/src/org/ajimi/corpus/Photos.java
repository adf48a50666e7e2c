package org.ajimi.corpus;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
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
      throw Problem.of("the photo cannot be read: %s", "写真を読み込めません: %s", e.getMessage()).in(file);
    }
  }

  /** Reads only the header, so that a huge picture is refused before it is decoded. */
  private static int longerEdge(Path file) throws IOException {
    try (var in = ImageIO.createImageInputStream(file.toFile())) {
      var readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw Problem.of(
                "the photo is not a JPEG, PNG, GIF, BMP or TIFF file.",
                "写真が JPEG、PNG、GIF、BMP、TIFF のいずれでもありません。")
            .in(file);
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in);
        if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
          throw Problem.of("the photo has over 100 megapixels.", "写真が 1 億画素を超えています。").in(file);
        }
        return Math.max(reader.getWidth(0), reader.getHeight(0));
      } finally {
        reader.dispose();
      }
    }
  }
}
