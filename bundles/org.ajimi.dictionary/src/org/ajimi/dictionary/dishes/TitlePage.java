package org.ajimi.dictionary.dishes;

import java.util.Arrays;

/** Consecutive titles, end to end in one array: a million strings would cost twice the memory. */
record TitlePage(char[] text, int[] ends) {
  /** Collects a page. */
  static final class Builder {
    private char[] text;
    private int[] ends = new int[1 << 12];
    private int length;
    private int size;

    Builder() {
      this(1 << 12);
    }

    Builder(int expectedChars) {
      text = new char[expectedChars];
    }

    void add(String title) {
      add(title.toCharArray(), 0, title.length());
    }

    void add(char[] title, int offset, int count) {
      if (length + count > text.length) {
        text = Arrays.copyOf(text, 2 * (length + count));
      }
      if (size == ends.length) {
        ends = Arrays.copyOf(ends, 2 * size);
      }
      System.arraycopy(title, offset, text, length, count);
      length += count;
      ends[size++] = length;
    }

    void addAll(TitlePage page) {
      for (int title = 0; title < page.size(); title++) {
        add(page.text, page.start(title), page.end(title) - page.start(title));
      }
    }

    int size() {
      return size;
    }

    TitlePage build() {
      return new TitlePage(Arrays.copyOf(text, length), Arrays.copyOf(ends, size));
    }
  }

  int size() {
    return ends.length;
  }

  int start(int title) {
    return title == 0 ? 0 : ends[title - 1];
  }

  int end(int title) {
    return ends[title];
  }

  String title(int title) {
    return new String(text, start(title), end(title) - start(title));
  }
}
