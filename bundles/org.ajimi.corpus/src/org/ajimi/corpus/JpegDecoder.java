package org.ajimi.corpus;

import static org.ajimi.core.Language.say;

import com.twelvemonkeys.imageio.color.YCbCrConverter;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import net.coobird.thumbnailator.util.exif.ExifUtils;

/** What Java's JPEG reader leaves to its caller: CMYK, orientation and noticing lost data. */
record JpegDecoder(byte[] file, ImageReader reader) {
  /** In Adobe's segment: where it names its colour transform, and the value for YCCK. */
  private static final int TRANSFORM = 11;

  private static final int YCCK = 2;

  PixelImage read() throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    Optional<ColorSpace> colours = colours();
    PixelImage stored = colours.isPresent() ? decodeRgb(colours.get()) : decodeCmyk();
    // libjpeg paints what is lost grey, which would make all such photos alike.
    if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
      throw new IOException(say("it is cut short.", "途中で切れています。"));
    }
    return stored.upright(orientation());
  }

  /** The reader offers sRGB, and then the space of the embedded profile if there is one. */
  private Optional<ColorSpace> colours() throws IOException {
    List<ImageTypeSpecifier> types = new ArrayList<>();
    reader.getImageTypes(0).forEachRemaining(types::add);
    return types.stream()
        .map(type -> type.getColorModel().getColorSpace())
        .filter(space -> space.getType() == ColorSpace.TYPE_RGB)
        .reduce((earlier, later) -> later);
  }

  /** Decodes in the file's own space and order of bands, so that rows are merely copied. */
  private PixelImage decodeRgb(ColorSpace colours) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    var raster = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, height, 3, null);
    var settings = reader.getDefaultReadParam();
    var model =
        new ComponentColorModel(colours, false, false, Transparency.OPAQUE, DataBuffer.TYPE_BYTE);
    settings.setDestination(new BufferedImage(model, raster, false, null));
    reader.read(0, settings);
    return new PixelImage(
        width, height, ((DataBufferByte) raster.getDataBuffer()).getData(), colours);
  }

  /** Four inks, stored inverted as Adobe's programs do. Each darkens its colour in proportion. */
  private PixelImage decodeCmyk() throws IOException {
    Raster raster = reader.readRaster(0, null);
    if (raster.getNumBands() != 4) {
      throw new IOException(say("its colours are of an unknown kind.", "色の形式が不明です。"));
    }
    int width = raster.getWidth();
    boolean transformed =
        segment(JPEG.APP14, "Adobe")
            .filter(data -> data.length > TRANSFORM && data[TRANSFORM] == YCCK)
            .isPresent();
    byte[] rgb = new byte[3 * width * raster.getHeight()];
    byte[] row = new byte[4 * width];
    for (int y = 0, to = 0; y < raster.getHeight(); y++) {
      raster.getDataElements(0, y, width, 1, row);
      for (int at = 0; at < row.length; at += 4) {
        if (transformed) {
          YCbCrConverter.convertJPEGYCbCr2RGB(row, row, at);
        }
        for (int ink = 0; ink < 3; ink++) {
          int left = (transformed ? ~row[at + ink] : row[at + ink]) & 0xFF;
          rgb[to++] = (byte) ((left * (row[at + 3] & 0xFF) + 127) / 255);
        }
      }
    }
    return new PixelImage(width, raster.getHeight(), rgb, PixelImage.SRGB);
  }

  private int orientation() {
    try {
      return segment(JPEG.APP1, "Exif")
          .map(ExifUtils::getOrientationFromExif)
          .map(found -> found.ordinal() + 1)
          .orElse(1);
    } catch (IOException | RuntimeException damagedMetadata) {
      return 1;
    }
  }

  private Optional<byte[]> segment(int marker, String name) throws IOException {
    try (var in = new ByteArrayImageInputStream(file)) {
      List<JPEGSegment> found = JPEGSegmentUtil.readSegments(in, marker, name);
      return found.isEmpty()
          ? Optional.empty()
          : Optional.of(found.get(0).segmentData().readAllBytes());
    }
  }
}
