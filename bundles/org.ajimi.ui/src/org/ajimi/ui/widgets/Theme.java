package org.ajimi.ui.widgets;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ajimi.charts.Palette;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.widgets.Display;

/** A palette as SWT colours, with the few fonts that go with it. */
public final class Theme {
  /** A font by its use. */
  public enum Face {
    SMALL(9, SWT.NORMAL),
    BODY(10, SWT.NORMAL),
    STRONG(10, SWT.BOLD),
    READING(11, SWT.NORMAL),
    TITLE(13, SWT.BOLD),
    FIGURE(21, SWT.BOLD);

    private final int points;
    private final int style;

    Face(int points, int style) {
      this.points = points;
      this.style = style;
    }
  }

  /**
   * Outside Japan a system's fallback font often draws kanji in their Chinese forms, so a Japanese
   * family is named where there is one.
   */
  private static final List<String> FAMILIES =
      List.of("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans");

  private final Palette palette;
  private final int textSize;
  private final Map<Face, Font> fonts = new EnumMap<>(Face.class);

  /** The text size is in percent. */
  public Theme(Display display, Palette palette, int textSize) {
    this.textSize = textSize;
    this.palette = palette;
    FontData system = display.getSystemFont().getFontData()[0];
    String family =
        FAMILIES.stream()
            .filter(name -> display.getFontList(name, true).length > 0)
            .findFirst()
            .orElse(system.getName());
    for (Face face : Face.values()) {
      int height = Math.round(face.points * Math.max(10, system.getHeight()) * textSize / 1000f);
      // JFace shares equal fonts between themes, and disposes of them with the display.
      fonts.put(
          face,
          JFaceResources.getResources()
              .create(FontDescriptor.createFrom(family, height, face.style)));
    }
  }

  /** A length that suits the usual text size, for this one. */
  public int scaled(int length) {
    return length * textSize / 100;
  }

  public static Color color(int rgb) {
    return new Color(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
  }

  public Palette palette() {
    return palette;
  }

  public Font font(Face face) {
    return fonts.get(face);
  }

  public Color background() {
    return color(palette.background());
  }

  public Color surface() {
    return color(palette.surface());
  }

  public Color foreground() {
    return color(palette.foreground());
  }

  public Color muted() {
    return color(palette.muted());
  }

  public Color line() {
    return color(palette.line());
  }

  public Color accent() {
    return color(palette.accent());
  }

  public Color selection() {
    return color(palette.selection());
  }

  public Color warning() {
    return color(palette.warning());
  }
}
