package io.github.recognitron.operators.audio;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.operators.Basis;
import io.github.recognitron.operators.BasisOperator;
import io.github.recognitron.operators.Neighbourhood;
import java.util.Arrays;
import java.util.List;

/**
 * The phoneme recogniser's encoder: cepstra, free of the recording's loudness and colouring, and
 * the neighbourhood of each frame as a pattern.
 */
public final class SpeechFrames {
  /** Higher cepstra follow the voice's pitch more than the phone. */
  private static final int CEPSTRA = 16;

  private static final int BANDS = 40;
  private static final double FLOOR = 1e-7;

  /** Frames this far below the loudest, in nats of mean log power, are pauses. */
  private static final double PAUSE_DEPTH = 7;

  /** A clip's mean is drawn towards the training mean as if by so many frames. */
  private static final double PRIOR_FRAMES = 100;

  private static final int[] SLOTS = {-7, -4, -2, 0, 2, 4, 7};
  private static final Neighbourhood NEIGHBOURHOOD = Neighbourhood.of(1, SLOTS);

  /**
   * Another speaker, whose frequencies are divided by {@code warp}, and whose time is stretched.
   */
  public record Voice(double warp, double stretch) {}

  /** The speech as it is, then as slightly other voices would say it at other speeds. */
  public static final List<Voice> VOICES =
      List.of(
          new Voice(1, 1),
          new Voice(0.96, 1.12),
          new Voice(1.04, 0.9),
          new Voice(1.06, 1.06),
          new Voice(0.94, 0.94),
          new Voice(1.02, 1.16),
          new Voice(0.98, 0.86),
          new Voice(1.03, 0.98),
          new Voice(0.97, 1.03));

  private final MelBands bands;
  private final float[] means;
  private final float[] deviations;

  private SpeechFrames(MelBands bands, float[] means, float[] deviations) {
    Matrices.check(new float[][] {means, deviations}, 2, CEPSTRA, "the cepstral statistics");
    this.bands = bands;
    this.means = means;
    this.deviations = deviations;
  }

  /**
   * Returns the bands for recordings of which the slowest has this rate, with room to be warped.
   */
  private static MelBands bands(int rate) {
    return new MelBands(BANDS, 50, Math.min(7400, 0.4625 * rate), 0.025);
  }

  /** Returns the triphone operator over seven slots, which keeps each slot's mean and slope. */
  public static BasisOperator operator() {
    double[] weights = new double[SLOTS.length];
    Arrays.fill(weights, 1.0 / SLOTS.length);
    return BasisOperator.of(
        Basis.slots(weights).withShapes(shape -> shape % 3 != 2).withChannels(CEPSTRA));
  }

  private static float[][] rawCepstra(MelBands bands, Audio audio) {
    return Cepstra.of(bands.count(), CEPSTRA)
        .apply(Cepstra.relativeLogs(bands.powers(audio), FLOOR));
  }

  /** Learns the usual cepstra of some speech. */
  public static SpeechFrames fit(List<Utterance> utterances, Job job) {
    MelBands bands = bands(utterances.stream().mapToInt(u -> u.audio().rate()).min().orElseThrow());
    Moments moments = new Moments(CEPSTRA);
    job.<List<float[]>>map(
            utterances.size(),
            u ->
                Require.at(
                    utterances.get(u).name(),
                    () -> speech(rawCepstra(bands, utterances.get(u).audio()))))
        .forEach(speech -> speech.forEach(moments::add));
    double[] deviations = Arrays.stream(moments.deviations()).map(d -> d > 0 ? d : 1).toArray();
    return new SpeechFrames(bands, Vectors.narrow(moments.means()), Vectors.narrow(deviations));
  }

  private static List<float[]> speech(float[][] cepstra) {
    double loudest = Arrays.stream(cepstra).mapToDouble(frame -> frame[0]).max().orElse(0);
    double least = loudest - PAUSE_DEPTH * Math.sqrt(BANDS);
    return Arrays.stream(cepstra).filter(frame -> frame[0] >= least).toList();
  }

  /** Returns the pattern of each frame, 100 a second. */
  public List<float[]> patterns(Audio audio) {
    return patterns(normalised(rawCepstra(bands, audio)));
  }

  /** Returns the patterns of the speech as another voice would say it. */
  public List<float[]> patterns(Audio audio, Voice voice) {
    double stretch = voice.stretch();
    // Taking the samples to be at another rate stretches time, and the bands undo what it does to
    // pitch.
    int rate = (int) Math.round(audio.rate() / stretch);
    double factor = voice.warp() / stretch;
    MelBands warped =
        new MelBands(
            bands.count(),
            bands.lowHertz() * factor,
            bands.highHertz() * factor,
            bands.windowSeconds() * stretch);
    return patterns(normalised(rawCepstra(warped, Audio.of(audio.samples(), rate))));
  }

  private Sequence normalised(float[][] raw) {
    List<float[]> speech = speech(raw);
    float[] centre = new float[CEPSTRA];
    for (int k = 0; k < CEPSTRA; k++) {
      double sum = PRIOR_FRAMES * means[k];
      for (float[] frame : speech) {
        sum += frame[k];
      }
      centre[k] = (float) (sum / (PRIOR_FRAMES + speech.size()));
    }
    float[] values = new float[raw.length * CEPSTRA];
    for (int t = 0; t < raw.length; t++) {
      for (int k = 0; k < CEPSTRA; k++) {
        values[t * CEPSTRA + k] = (raw[t][k] - centre[k]) / deviations[k];
      }
    }
    return Sequence.interleaved(values, CEPSTRA);
  }

  private static List<float[]> patterns(Sequence cepstra) {
    return Lists.computed(cepstra.length(), frame -> NEIGHBOURHOOD.around(cepstra, frame));
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(bands).write(means).write(deviations);
  }

  /** Reads what {@link #save} wrote. */
  public static SpeechFrames read(PartReader in) {
    return new SpeechFrames(
        in.read(MelBands.class), in.read(float[].class), in.read(float[].class));
  }
}
