package io.github.recognitron.operators.speech;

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
import io.github.recognitron.operators.audio.Cepstra;
import io.github.recognitron.operators.audio.MelBands;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The phoneme recogniser's encoder: a frame's pattern is the cepstra around it, free of the
 * recording's loudness and colouring, then what the {@link SpeechNet} hears there.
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

  /** The net's frame, padded with zeros, fills one more slot of the pattern. */
  private static final int SLOT_SIZE = 3 * CEPSTRA;

  /** The share of the sample rate that the bands cover, which leaves room to warp them. */
  private static final double BANDWIDTH = 0.4625;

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

  /** A model of format 1 has none. */
  private final @Nullable SpeechNet net;

  private SpeechFrames(MelBands bands, float[] means, float[] deviations, @Nullable SpeechNet net) {
    Matrices.check(new float[][] {means, deviations}, 2, CEPSTRA, "the cepstral statistics");
    this.bands = bands;
    this.means = means;
    this.deviations = deviations;
    this.net = net;
  }

  /** Returns the bands for recordings of which the slowest has this rate. */
  private static MelBands bands(int rate) {
    return new MelBands(BANDS, 50, Math.min(7400, BANDWIDTH * rate), 0.025);
  }

  /**
   * Returns the triphone operator that keeps each slot's mean and slope, and the net's slot whole.
   */
  public BasisOperator operator() {
    double[] weights = new double[SLOTS.length + (net == null ? 0 : 1)];
    Arrays.fill(weights, 1.0 / weights.length);
    return BasisOperator.of(
        Basis.slots(weights)
            .withShapes(shape -> shape % 3 != 2 || shape / 3 >= SLOTS.length)
            .withChannels(CEPSTRA));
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
    return new SpeechFrames(
        bands, Vectors.narrow(moments.means()), Vectors.narrow(deviations), SpeechNet.standard());
  }

  private static List<float[]> speech(float[][] cepstra) {
    double loudest = Arrays.stream(cepstra).mapToDouble(frame -> frame[0]).max().orElse(0);
    double least = loudest - PAUSE_DEPTH * Math.sqrt(BANDS);
    return Arrays.stream(cepstra).filter(frame -> frame[0] >= least).toList();
  }

  /** Returns the pattern of each frame, 100 a second. */
  public List<float[]> patterns(Audio audio) {
    return patterns(audio, VOICES.get(0));
  }

  /** Returns the patterns of the speech as another voice would say it. */
  public List<float[]> patterns(Audio audio, Voice voice) {
    // Taking the samples to be at another rate stretches time, and the bands undo what it does to
    // pitch.
    Audio said =
        voice.stretch() == 1
            ? audio
            : Audio.of(audio.samples(), (int) Math.round(audio.rate() / voice.stretch()));
    Sequence cepstra = normalised(rawCepstra(warped(bands, voice), said));
    if (net == null) {
      return Lists.computed(cepstra.length(), frame -> NEIGHBOURHOOD.around(cepstra, frame));
    }
    // The net hears no band that the training speech lacked.
    int taughtRate = (int) Math.round(bands.highHertz() / BANDWIDTH);
    MelBands netBands = warped(NetInput.BANDS.heldAt(taughtRate), voice).heldAt(said.rate());
    float[][] heard = Hearing.of(net, netBands.powers(said));
    return Lists.computed(
        cepstra.length(), frame -> joined(NEIGHBOURHOOD.around(cepstra, frame), heard, frame));
  }

  private static MelBands warped(MelBands bands, Voice voice) {
    double factor = voice.warp() / voice.stretch();
    return new MelBands(
        bands.count(),
        bands.lowHertz() * factor,
        bands.highHertz() * factor,
        bands.windowSeconds() * voice.stretch());
  }

  /** Appends the net's slot. It gives one frame for every three, so they are interpolated. */
  private static float[] joined(float[] cepstra, float[][] heard, int frame) {
    float[] before = heard[frame / NetInput.STRIDE];
    float[] after = heard[Math.min(heard.length - 1, frame / NetInput.STRIDE + 1)];
    float share = (float) (frame % NetInput.STRIDE) / NetInput.STRIDE;
    float[] pattern = Arrays.copyOf(cepstra, cepstra.length + SLOT_SIZE);
    for (int c = 0; c < SpeechNet.CHANNELS; c++) {
      pattern[cepstra.length + c] = before[c] + share * (after[c] - before[c]);
    }
    return pattern;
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

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(bands).write(means).write(deviations).writeBoolean(net != null);
    if (net != null) {
      out.write(net);
    }
  }

  /** Reads what {@link #save} wrote. */
  public static SpeechFrames read(PartReader in) {
    return new SpeechFrames(
        in.read(MelBands.class),
        in.read(float[].class),
        in.read(float[].class),
        in.version() > 1 && in.readBoolean() ? in.<SpeechNet>read(SpeechNet.class) : null);
  }
}
