import com.github.weisj.jsvg.attributes.ViewBox;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Component;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Draws the icon for each desktop. The arguments are the SVG file and a folder. */
public final class Icons {
  private static final List<Integer> WINDOWS = List.of(16, 24, 32, 48, 64, 256);
  private static final Map<String, Integer> MAC =
      new TreeMap<>(Map.of("ic07", 128, "ic08", 256, "ic09", 512, "ic11", 32, "ic12", 64));

  private final Path svg;

  private Icons(Path svg) {
    this.svg = svg;
  }

  public static void main(String[] args) throws IOException {
    var icons = new Icons(Path.of(args[0]));
    Files.write(Path.of(args[1], "ajimi.png"), icons.png(256));
    Files.write(Path.of(args[1], "ajimi.ico"), icons.ico());
    Files.write(Path.of(args[1], "ajimi.icns"), icons.icns());
  }

  private byte[] png(int size) throws IOException {
    var image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    var graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    new SVGLoader()
        .load(svg.toUri().toURL())
        .render((Component) null, graphics, new ViewBox(size, size));
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  /** A table of the pictures, in which a size of 0 means 256, and then the pictures. */
  private byte[] ico() throws IOException {
    var table = ByteBuffer.allocate(6 + 16 * WINDOWS.size()).order(ByteOrder.LITTLE_ENDIAN);
    table.putShort((short) 0).putShort((short) 1).putShort((short) WINDOWS.size());
    var pictures = new ByteArrayOutputStream();
    for (int size : WINDOWS) {
      byte[] png = png(size);
      table.put((byte) size).put((byte) size).putShort((short) 0);
      table.putShort((short) 1).putShort((short) 32);
      table.putInt(png.length).putInt(table.capacity() + pictures.size());
      pictures.write(png);
    }
    var file = ByteBuffer.allocate(table.capacity() + pictures.size());
    return file.put(table.array()).put(pictures.toByteArray()).array();
  }

  private byte[] icns() throws IOException {
    var pictures = new ByteArrayOutputStream();
    for (var kind : MAC.entrySet()) {
      pictures.write(chunk(kind.getKey(), png(kind.getValue())));
    }
    return chunk("icns", pictures.toByteArray());
  }

  private static byte[] chunk(String type, byte[] data) {
    var chunk = ByteBuffer.allocate(8 + data.length).put(type.getBytes(StandardCharsets.US_ASCII));
    return chunk.putInt(chunk.capacity()).put(data).array();
  }
}
