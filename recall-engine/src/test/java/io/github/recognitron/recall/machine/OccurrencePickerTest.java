package io.github.recognitron.recall.machine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.recall.machine.OccurrencePicker.Occurrence;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OccurrencePickerTest {
  private final List<Occurrence> found = new ArrayList<>();
  private final OccurrencePicker picker = new OccurrencePicker(3, found::add);

  @Test
  void reportsTheBestOfOverlappingMatchesOnceItsPatienceEnds() {
    picker.offer(0, 10, 0, 0.6);
    picker.offer(1, 11, 1, 0.9);
    picker.offer(1, 12, 0, 0.7);
    picker.advance(13);
    assertThat(found).isEmpty();
    picker.advance(14);
    picker.offer(2, 15, 0, 1);
    picker.flush();
    assertThat(found).containsExactly(new Occurrence(1, 11, 1, 0.9));
  }

  @Test
  void aWholeMatchStillBeatsItsTwoHalves() {
    picker.offer(0, 2, 0, 0.6);
    picker.offer(2, 4, 1, 0.6);
    picker.offer(0, 4, 2, 0.7);
    picker.flush();
    assertThat(found).containsExactly(new Occurrence(0, 4, 2, 0.7));
  }

  @Test
  void keepsNeighboursApartAndForgetsOnReset() {
    picker.offer(0, 10, 0, 0.9);
    picker.offer(9, 19, 0, 0.6);
    picker.advance(19);
    picker.reset();
    picker.offer(0, 10, 1, 0.5);
    picker.flush();
    assertThat(found).containsExactly(new Occurrence(0, 10, 0, 0.9), new Occurrence(0, 10, 1, 0.5));
  }
}
