package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.time.SensorLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActivityRecognizerTest {
  private static final List<SensorLog> LOGS =
      List.of(Motions.log("rwrhrjrdrhwjrd", 40, 0, 1), Motions.log("jrdrhrwrdrhrjw", 40, 0, 2));
  private static final ActivityRecognizer MODEL = Recognizers.activities().train(LOGS);
  private static final SensorLog NEW = Motions.log("wrhrdrj", 40, 0, 3);

  private static String spelt(List<ScoredSegment> segments) {
    return segments.stream().map(ScoredSegment::label).collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({"40, 0", "40, 0.5", "16, 0", "130, 0.1"})
  void findsLastingAndBriefActivitiesAtAnyRateWithRowsLost(double rate, double lost) {
    SensorLog log = Motions.log("wrhrdrj", rate, lost, 3);
    List<ScoredSegment> found = MODEL.recognize(log);
    assertThat(spelt(found)).isEqualTo("wrhrdrj");
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i).end()).isCloseTo(log.segments().get(i).end(), within(0.4));
      assertThat(found.get(i).probability()).isBetween(0.6, 1.0);
    }
    ActivityScore score = ActivityScore.of(List.of(found), List.of(log.segments()));
    assertThat(score.accuracy()).isBetween(0.96, 1.0);
    assertThat(score.missed()).isZero();
  }

  @Test
  void whatWasNeverTaughtIsUnknownUnlessNothingMayBe() {
    SensorLog log = Motions.log("wbw", 40, 0, 4);
    List<List<Segment>> truth = List.of(log.segments());
    ActivityScore score = ActivityScore.of(List.of(MODEL.recognize(log)), truth);
    assertThat(score.seconds().get("b").get(ActivityRecognizer.UNKNOWN)).isGreaterThan(7);
    assertThat(score.recall("w")).isGreaterThan(0.8);
    assertThat(spelt(MODEL.withRefusalRate(0).recognize(log))).doesNotContain("unknown");
  }

  @Test
  void aLiveFeedGivesTheSameSegmentsWithinItsDelay() {
    List<ScoredSegment> heard = new ArrayList<>();
    ActivityFeed feed = MODEL.feed(heard::add);
    for (int round = 0; round < 2; round++) {
      heard.clear();
      NEW.replay(
          (seconds, values) -> {
            feed.accept(1e6 + seconds, values);
            double settled = feed.current().map(ScoredSegment::end).orElse(0.0);
            assertThat(seconds - settled).isLessThanOrEqualTo(MODEL.delay());
          });
      feed.flush();
      assertThat(heard).isEqualTo(MODEL.recognize(NEW));
    }
    assertThat(MODEL.delay()).isLessThan(6);
  }

  @Test
  void aPauseHasNoSegmentAndOneBadReadingDoesNoLastingHarm() {
    List<ScoredSegment> heard = new ArrayList<>();
    ActivityFeed feed = MODEL.feed(heard::add);
    Motions.log("w", 40, 0, 5).replay(feed);
    feed.accept(8, Double.NaN, Double.POSITIVE_INFINITY);
    feed.accept(86_400 - 0.025, 1e30, 10);
    Motions.log("rrj", 40, 0, 6).replay((seconds, values) -> feed.accept(86_400 + seconds, values));
    feed.flush();
    assertThat(heard.get(0).end()).isCloseTo(8, within(0.1));
    assertThat(heard.get(1).start()).isCloseTo(86_400, within(0.1));
    assertThat(spelt(heard)).startsWith("w").endsWith("rj");
  }

  @TestFactory
  Stream<DynamicTest> theFrameStageMeetsTheAxioms() {
    return Models.axioms(MODEL.stages().frameEngine(), Lists.spread(MODEL.encode(NEW), 20)).tests();
  }

  @Test
  void survivesAModelFileAndIsTheSameFromOneThread() throws IOException {
    assertThat(Models.reloaded(MODEL, ActivityRecognizer.class).recognize(NEW))
        .isEqualTo(MODEL.recognize(NEW));
    var alone = Recognizers.activities().train(LOGS, Job.defaults().withThreads(1));
    assertThat(Arrays.mismatch(Models.bytes(alone), Models.bytes(MODEL))).isEqualTo(-1);
  }

  @Test
  void learnsFromOneStretchOfOneLabelAndRefusesNone() {
    SensorLog walk = Motions.log("w", 40, 0, 7);
    ActivityRecognizer model = Recognizers.activities().train(List.of(walk));
    assertThat(spelt(model.recognize(Motions.log("wr", 40, 0, 8)))).isEqualTo("wunknown");
    assertThat(model.recognize(SensorLog.atRate(40, new double[][] {{0}, {10}}))).hasSize(1);
    assertThatThrownBy(() -> Recognizers.activities().train(List.of(walk.withSegments(List.of()))))
        .hasMessage("no row has a label");
  }
}
