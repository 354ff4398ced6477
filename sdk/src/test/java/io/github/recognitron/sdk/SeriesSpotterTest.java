package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeriesSpotterTest {
  private final Random random = new Random(1);

  /** A movement in a plane that starts and ends at rest, at a pace of its own. */
  private double[][] gesture(String name) {
    int length = name.equals("rest") ? 60 : random.nextInt(36, 50);
    double[][] trace = new double[2][length];
    for (int t = 0; t < length; t++) {
      double turn = 2 * Math.PI * t / (length - 1);
      double[] point =
          switch (name) {
            case "circle" -> new double[] {Math.sin(turn), 1 - Math.cos(turn)};
            case "shake" -> new double[] {Math.sin(3 * turn), 0};
            case "dip" -> new double[] {0, -2 * Math.sin(turn / 2)};
            default -> new double[2];
          };
      trace[0][t] = point[0] + 0.05 * random.nextGaussian();
      trace[1][t] = 1000 + point[1] + 0.05 * random.nextGaussian();
    }
    return trace;
  }

  @Test
  void findsTaughtGesturesOnceEachDespiteABadReading() {
    SeriesRecognizer model =
        Recognizers.series()
            .train(
                Stream.of("circle", "shake")
                    .flatMap(
                        name -> Stream.generate(() -> Example.of(gesture(name), name)).limit(5))
                    .toList());
    List<Event> events = new ArrayList<>();
    SeriesSpotter spotter = model.spotter(events::add);

    spotter.accept(Double.NaN, Double.POSITIVE_INFINITY);
    Stream.of("rest", "shake", "rest", "dip", "rest", "circle", "circle", "rest", "shake")
        .map(this::gesture)
        .forEach(spotter::accept);
    spotter.flush();

    assertThat(events)
        .extracting(Event::label)
        .containsExactly("shake", "circle", "circle", "shake");
    assertThat(events.get(0).start()).isCloseTo(61, within(5.0));
  }
}
