package io.github.recognitron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class PictureTest {
  @Test
  void readsARunOfARowFromItsOwnCopy() {
    float[] values = {0, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f};
    Picture picture = Picture.of(3, 2, 1, values);
    values[4] = 1;
    float[] run = new float[3];
    picture.read(1, 1, 2, run, 1);
    assertThat(run).containsExactly(0, 0.4f, 0.5f);
    assertThatThrownBy(() -> picture.read(2, 0, 2, run, 0))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void refusesValuesThatDoNotFit() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Picture.of(1, 1, 1, new float[] {255}))
        .withMessageContaining("from 0 to 1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Picture.of(2, 1, 3, new float[5]))
        .withMessageContaining("do not fill");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mask.of(1, 1, new int[] {0xff000000}))
        .withMessageContaining("no alpha");
  }
}
