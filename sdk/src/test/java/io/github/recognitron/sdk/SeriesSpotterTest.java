package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.SensorLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  private static SeriesRecognizer taught(String letters, int takes) {
    List<Example<double[][]>> examples = new ArrayList<>();
    for (int i = 0; i < takes * letters.length(); i++) {
      String label = String.valueOf(letters.charAt(i % letters.length()));
      double[][] whole = Motions.log(label, 60, 0, i).values();
      examples.add(
          Example.of(
              Arrays.stream(whole).map(c -> Arrays.copyOf(c, 90)).toArray(double[][]::new), label));
    }
    return Recognizers.series().train(examples).withFormat(LogFormat.NONE.withRate(60));
  }

  @ParameterizedTest
  @CsvSource({"60, 0", "20, 0", "60, 0.4", "200, 0"})
  void findsGesturesAtAnyRateAndGivesRowsAndSeconds(double rate, double lost) {
    SensorLog log = Motions.log("rhrwdrjhr", rate, lost, 99);
    List<Event> events = taught("hd", 5).spot(log);
    assertThat(events).extracting(Event::label).containsExactly("h", "d", "h");
    Event dip = events.get(1);
    assertThat(dip.startSeconds()).isCloseTo(25.5, within(0.3));
    assertThat(log.seconds((int) dip.start())).isCloseTo(dip.startSeconds(), within(0.1));
    assertThat(log.seconds((int) dip.end())).isCloseTo(dip.endSeconds(), within(0.1));
  }

  @Test
  void oneExampleIsEnough() {
    assertThat(taught("hd", 1).spot(Motions.log("rhrdr", 60, 0, 99)))
        .extracting(Event::label)
        .containsExactly("h", "d");
  }

  @Test
  void whatLastsIsOneEvent() {
    List<Event> events = taught("wj", 8).spot(Motions.log("rwrjr", 60, 0, 99));
    assertThat(events).extracting(Event::label).containsExactly("w", "j");
    assertThat(events.get(0).endSeconds() - events.get(0).startSeconds()).isBetween(5.0, 9.0);
  }

  @Test
  void aBackgroundRaisesTheThresholdAndTheModelFileKeepsIt() throws IOException {
    SeriesRecognizer model = taught("hd", 5);
    SensorLog busy = Motions.log("rh".repeat(6) + "r", 60, 0, 7);
    SeriesRecognizer strict =
        Models.reloaded(model.withBackground(List.of(busy), 1), SeriesRecognizer.class);
    assertThat(model.spot(busy)).hasSize(6);
    assertThat(strict.spot(busy)).isEmpty();
    assertThat(model.withBackground(List.of(Motions.log("rr", 60, 0, 8)), 1).threshold())
        .isEqualTo(model.threshold());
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
