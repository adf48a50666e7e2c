package org.ajimi.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.junit.jupiter.api.Test;

class PhotosTest extends CorpusFixture {
  private Path photo(String name) throws IOException {
    Path file =
        Folders.create(folder.resolve(name).getParent()).resolve(Path.of(name).getFileName());
    ImageIO.write(new BufferedImage(1200, 600, BufferedImage.TYPE_INT_ARGB), "png", file.toFile());
    return file;
  }

  @Test
  void aThumbnailIsSmallAndWhiteWhereThePhotoIsClear() throws IOException {
    BufferedImage small = Photos.decode(Photos.thumbnail(photo("a.png")));
    assertEquals(
        List.of(480, 240, 0xFFFFFFFF),
        List.of(small.getWidth(), small.getHeight(), small.getRGB(9, 9)));
  }

  @Test
  void aFileThatIsNoPictureIsNamed() {
    Path file = file("a.jpg", "not a picture");
    assertTrue(
        assertThrows(Problem.class, () -> Photos.thumbnail(file))
            .getMessage()
            .startsWith(file + ": "));
  }

  @Test
  void importingFromANewPlaceFindsThePhotosAgain() throws IOException {
    String rows = "id,title,image\n1,粥,pics\\a.png\n2,汁,https://example.org/a.png\n";
    take(file("a.csv", rows));
    Path moved = photo("moved/pics/a.png");
    assertEquals(2, take(file("moved/a.csv", rows)).unchanged());
    assertEquals(Optional.of(moved), corpus.photo(corpus.get("1")));
    assertEquals(Optional.empty(), corpus.photo(corpus.get("2")));
  }
}
