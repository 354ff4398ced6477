package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Utterance;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordSpotterTest {
  private static final WordRecognizer MODEL = WordRecognizerTest.MODEL;
  private static final Utterance STREAM = Sounds.say("   aio  eua    uoe   oie", 8000, 5);

  private final List<Event> events = new ArrayList<>();
  private final WordSpotter spotter = MODEL.spotter(8000, events::add);

  private static Audio mixed(Audio speech, Audio noise) {
    float[] samples = speech.samples();
    float[] added = noise.samples();
    for (int i = 0; i < samples.length; i++) {
      samples[i] += added[i];
    }
    return Audio.of(samples, speech.rate());
  }

  @Test
  void givesOneTimelyEventForEachOccurrence() {
    float[] samples = STREAM.audio().samples();
    List<Double> heardAt = new ArrayList<>();
    for (int at = 0; at < samples.length; at++) {
      spotter.accept(samples, at, 1);
      if (heardAt.size() < events.size()) {
        heardAt.add(at / 8000.0);
      }
    }
    assertThat(events).extracting(Event::label).containsExactly("aio", "eua");
    spotter.flush();

    assertThat(events).extracting(Event::label).containsExactly("aio", "eua", "oie");
    assertThat(events.get(0).start()).isCloseTo(STREAM.segments().get(3).start(), within(0.06));
    assertThat(events.get(0).end()).isCloseTo(STREAM.segments().get(5).end(), within(0.06));
    assertThat(heardAt.get(0)).isLessThan(STREAM.segments().get(5).end() + 0.3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 160, 1000})
  void chunksAndEarlierStreamsDoNotMatter(int chunk) {
    float[] samples = STREAM.audio().samples();
    spotter.accept(WordRecognizerTest.noise(9000, 0.3).samples());
    spotter.reset();

    for (int at = 0; at < samples.length; at += chunk) {
      spotter.accept(new float[0]);
      spotter.accept(samples, at, Math.min(chunk, samples.length - at));
    }
    spotter.flush();

    assertThat(events).isEqualTo(MODEL.spot(STREAM.audio()));
  }

  @Test
  void aWordMayBeAnotherBackwards() {
    WordRecognizer mirrored =
        Recognizers.words().train(WordRecognizerTest.takes(List.of("aiu", "uia"), 2));

    assertThat(mirrored.spot(WordRecognizerTest.say("   aiu   uia   ", 1)))
        .extracting(Event::label)
        .containsExactly("aiu", "uia");
  }

  @Test
  void aResetPartsTheHalvesOfAWord() {
    float[] word = WordRecognizerTest.say("  aio  ", 1).samples();

    spotter.accept(word, 0, word.length / 2);
    spotter.reset();
    spotter.accept(word, word.length / 2, word.length / 2);
    spotter.flush();

    assertThat(events).isEmpty();
  }

  @Test
  void badSamplesDoNotDeafenIt() {
    spotter.accept(new float[] {Float.NaN, Float.POSITIVE_INFINITY, 0.1f, Float.MAX_VALUE});
    spotter.accept(new float[2000]);
    spotter.accept(STREAM.audio().samples());
    spotter.flush();

    assertThat(events).extracting(Event::label).containsExactly("aio", "eua", "oie");
  }

  @Test
  void followsLoudnessAndSteadyNoise() {
    Audio noisy = mixed(STREAM.audio(), WordRecognizerTest.noise(STREAM.audio().length(), 0.004));

    assertThat(MODEL.spot(noisy)).extracting(Event::label).containsExactly("aio", "eua", "oie");
    assertThat(MODEL.spot(Sounds.padded(noisy, 1e-3, 0)))
        .extracting(Event::label)
        .containsExactly("aio", "eua", "oie");
    assertThat(MODEL.spot(WordRecognizerTest.noise(80_000, 0.1))).isEmpty();
  }

  @Test
  void aMuteDoesNotDeafenIt() {
    Audio live = mixed(STREAM.audio(), WordRecognizerTest.noise(STREAM.audio().length(), 0.002));

    List<Event> afterMute = MODEL.spot(Sounds.padded(live, 1, 6));

    assertThat(afterMute).extracting(Event::label).containsExactly("aio", "eua", "oie");
    assertThat(afterMute.get(0).end() - 6).isCloseTo(MODEL.spot(live).get(0).end(), within(0.031));
  }

  @Test
  void rainSetsOffNothing() {
    float[] rain = WordRecognizerTest.noise(30 * 8000, 0.01).samples();
    Random random = new Random(2);
    for (int at = 0; at < rain.length - 400; at += random.nextInt(1200)) {
      double pitch = random.nextDouble(0.3, 2.5);
      double size = 0.3 * Math.pow(random.nextDouble(), 3);
      for (int i = 0; i < 400; i++) {
        rain[at + i] += (float) (size * Math.exp(-i / 60.0) * Math.sin(pitch * i));
      }
    }

    assertThat(MODEL.spot(Audio.of(rain, 8000))).isEmpty();
  }

  @Test
  void fewerFalseAlarmsNeedAHigherThresholdAndNoBackground() throws IOException {
    WordRecognizer wary = Models.reloaded(MODEL.withFalseAlarms(0.1), WordRecognizer.class);
    Job job = Job.defaults();

    assertThat(wary.keywords(job).get(0).threshold())
        .isGreaterThan(MODEL.withFalseAlarms(100).keywords(job).get(0).threshold() + 0.1);
    assertThatThrownBy(() -> MODEL.withFalseAlarms(0)).hasMessageContaining("must be positive");
  }

  @Test
  void backgroundTeachesItWhatToIgnoreAndIsSaved() throws IOException {
    WordRecognizer oneWord =
        Recognizers.words().train(WordRecognizerTest.takes(List.of("aioeuaio"), 3));
    Audio lookalikes = WordRecognizerTest.say("  aioeiaio   aioeiaio   aioeiaio  ", 1);
    Audio stream = WordRecognizerTest.say("  aioeiaio   aioeuaio  ", 2);

    WordRecognizer wary =
        Models.reloaded(
            oneWord.withBackground(lookalikes, 1, Job.defaults()), WordRecognizer.class);

    assertThat(oneWord.spot(stream)).hasSize(2);
    WordSpotter lenient = wary.spotter(8000, 0.3, events::add);
    lenient.accept(stream.samples());
    lenient.flush();
    assertThat(events).singleElement().matches(event -> event.start() > 0.9);
  }

  @Test
  void steadyNoiseAllocatesNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    float[] tenSeconds = WordRecognizerTest.noise(80_000, 0.1).samples();
    long least = Long.MAX_VALUE;
    // Vector code allocates until it has been compiled.
    for (int round = 0; round < 300 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      spotter.accept(tenSeconds);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }
}
