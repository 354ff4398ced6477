package io.github.recognitron.examples;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.sdk.PixelRecognizer;
import io.github.recognitron.sdk.Recognizers;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Learns from every fourth row of a mask which pixels are a disc, and labels a new picture. */
public final class LabelPixels {
  private static final int WIDTH = 48;
  private static final int HEIGHT = 24;
  private static final int DISC = 0xffffff;
  private static final int GROUND = 0x000000;

  private LabelPixels() {}

  /** Runs the example. {@code ImageFiles} reads and writes pictures and masks as files. */
  public static void main(String[] args) {
    int[] scribbles = new int[WIDTH * HEIGHT];
    Arrays.fill(scribbles, Mask.UNLABELLED);
    for (int i = 0; i < scribbles.length; i++) {
      if (i / WIDTH % 4 == 0) {
        scribbles[i] = isInDisc(i, 16) ? DISC : GROUND;
      }
    }
    var example = new MaskedPicture(picture(16), Mask.of(WIDTH, HEIGHT, scribbles), "disc");

    PixelRecognizer recognizer = Recognizers.pixels().train(List.of(example));
    Picture picture = picture(28);
    Mask mask = recognizer.recognize(picture, Job.defaults());

    for (int y = 0; y < HEIGHT; y += 2) {
      for (int x = 0; x < WIDTH; x++) {
        System.out.print(mask.colour(x, y) == DISC ? '#' : '.');
      }
      System.out.println();
    }
    recognizer.recognize(picture, 28, 12).explain().forEach(System.out::println);
  }

  private static boolean isInDisc(int pixel, int centre) {
    int row = pixel / WIDTH;
    return Math.hypot(pixel % WIDTH - centre, row - 12) < 9;
  }

  private static Picture picture(int centre) {
    Random random = new Random(centre);
    int[] colours = new int[WIDTH * HEIGHT];
    Arrays.setAll(
        colours, i -> (isInDisc(i, centre) ? 0xa02060 : 0x408040) + 0x010101 * random.nextInt(64));
    return Picture.ofRgb(WIDTH, HEIGHT, colours);
  }
}
