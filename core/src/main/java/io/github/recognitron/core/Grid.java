package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;

/**
 * Where the values of a pattern lie: row by row from the top, with a place's channels side by side.
 * A row of a table is one place with a channel for each cell, and a series is one row of frames.
 */
public record Grid(int width, int height, int channels) {
  public Grid {
    Require.that(
        width >= 0
            && height > 0
            && channels > 0
            && (double) width * height * channels <= Integer.MAX_VALUE,
        "a grid cannot be %d by %d, with %d channels",
        width,
        height,
        channels);
  }

  /** Returns the number of places: pixels or frames. */
  public int places() {
    return width * height;
  }

  /** Returns the number of values. */
  public int size() {
    return places() * channels;
  }
}
