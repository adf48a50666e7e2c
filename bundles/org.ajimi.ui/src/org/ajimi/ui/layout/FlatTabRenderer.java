package org.ajimi.ui.layout;

import org.ajimi.ui.widgets.Theme;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabFolderRenderer;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws a stack's tabs as a {@link TabBar} does: plain words, with a line under the chosen one. */
@NonNullByDefault({})
final class FlatTabRenderer extends CTabFolderRenderer {
  private static final int PADDING = 11;

  private final Theme theme;

  FlatTabRenderer(CTabFolder folder, Theme theme) {
    super(folder);
    this.theme = theme;
  }

  @Override
  protected Point computeSize(int part, int state, GC gc, int widthHint, int heightHint) {
    if (part < 0) {
      return super.computeSize(part, state, gc, widthHint, heightHint);
    }
    gc.setFont(parent.getFont());
    Point text = gc.textExtent(parent.getItem(part).getText(), SWT.DRAW_MNEMONIC);
    return new Point(text.x + 2 * PADDING, text.y);
  }

  @Override
  protected Rectangle computeTrim(int part, int state, int x, int y, int width, int height) {
    int tabs = parent.getTabHeight();
    return switch (part) {
      case PART_BODY -> new Rectangle(x - 3, y - tabs, width + 6, height + tabs);
      case PART_BORDER, PART_HEADER -> new Rectangle(x, y, width, height);
      default -> super.computeTrim(part, state, x, y, width, height);
    };
  }

  @Override
  protected void draw(int part, int state, Rectangle bounds, GC gc) {
    if (part == PART_BODY) {
      gc.setBackground(theme.background());
      gc.fillRectangle(bounds);
    } else if (part >= 0 && parent.getItem(part).isShowing()) {
      drawTab(parent.getItem(part), bounds, gc);
    } else if (part == PART_CHEVRON_BUTTON) {
      super.draw(part, state, bounds, gc);
    }
  }

  private void drawTab(CTabItem tab, Rectangle bounds, GC gc) {
    boolean chosen = tab == parent.getSelection();
    gc.setFont(parent.getFont());
    gc.setForeground(chosen ? theme.accent() : theme.muted());
    Point text = gc.textExtent(tab.getText(), SWT.DRAW_MNEMONIC);
    int left = bounds.x + PADDING;
    int top = bounds.y + (bounds.height - text.y) / 2 - 3;
    gc.drawText(tab.getText(), left - 4, top, SWT.DRAW_MNEMONIC | SWT.DRAW_TRANSPARENT);
    if (chosen) {
      gc.setBackground(theme.accent());
      gc.fillRectangle(left - 8, top + text.y + 4, text.x + 8, 3);
    }
  }
}
