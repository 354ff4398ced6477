package io.github.recognitron.operators.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.operators.ConstantCoordinate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CanvasTest {
  private static Canvas grey(int width, int height) {
    return new Canvas(new PictureSpace(new Grid(width, height, 1)));
  }

  @Test
  void aPixelIsTheMeanOfTheAreaThatItCovers() {
    Picture picture = Picture.of(3, 3, 1, new float[] {0, 0.6f, 1, 0, 0.6f, 1, 0, 0.6f, 1});

    assertThat(grey(2, 2).encode(picture))
        .containsExactly(new float[] {0.2f, 2.6f / 3, 0.2f, 2.6f / 3, 1}, within(1 / 255f));
  }

  @Test
  void aPictureKeepsItsShapeOnAMarginOfItsBordersColour() {
    Picture tall = Picture.of(1, 3, 1, new float[] {0.4f, 1, 0.4f});

    assertThat(grey(3, 3).encode(tall))
        .containsExactly(0.4f, 0.4f, 0.4f, 0.4f, 1, 0.4f, 0.4f, 0.4f, 0.4f, 1);
  }

  @Test
  void aDimPictureKeepsItsSteps() {
    float[] values = {0, 0.001f, 0.002f, 0.004f};

    assertThat(grey(2, 2).encode(Picture.of(2, 2, 1, values)))
        .containsExactly(ConstantCoordinate.append(values), within(1e-5f));
  }

  @Test
  void largePicturesAreReducedAndColourIsKept() {
    Picture large = Picture.of(400, 100, 1, new float[40_000]);

    assertThat(Canvas.fit(List.of(large, large, Picture.ofRgb(1, 1, new int[1]))).space().grid())
        .isEqualTo(new Grid(128, 32, 3));
  }

  @Test
  void edgesIgnoreTheLevelAndGainOfTheLight() {
    Canvas canvas = grey(20, 20);
    double[] values = new Random(1).doubles(400).toArray();
    EdgeMaps maps = EdgeMaps.whole(canvas.space());

    float[] plain = maps.features(ConstantCoordinate.append(Vectors.narrow(values)));
    float[] dim =
        maps.features(
            ConstantCoordinate.append(
                Vectors.narrow(Arrays.stream(values).map(v -> 0.5 + 0.3 * v).toArray())));

    int edges = EdgeMaps.DIRECTIONS * 36;
    assertThat(Arrays.copyOf(dim, edges))
        .containsExactly(Arrays.copyOf(plain, edges), within(1e-4f));
  }
}
