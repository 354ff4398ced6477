package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;

/**
 * A picture with the true labels of its pixels.
 *
 * @param name what messages call it, such as a file name
 */
public record MaskedPicture(Picture picture, Mask mask, String name) {
  public MaskedPicture {
    Require.that(
        picture.width() == mask.width() && picture.height() == mask.height(),
        "%s is %d by %d pixels, but its mask is %d by %d",
        name,
        picture.width(),
        picture.height(),
        mask.width(),
        mask.height());
  }
}
