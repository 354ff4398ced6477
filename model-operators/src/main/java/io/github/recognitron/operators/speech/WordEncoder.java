package io.github.recognitron.operators.speech;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Rows;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.operators.audio.MelBands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Cuts a word, or another short sound, out of a clip, as frames of unit length, 30 ms apart. A
 * frame joins the {@link SpeechNet}'s, which is alike for any voice, to the cepstra and their
 * slopes, which are sharper for one voice and for sounds that are not speech.
 *
 * <p>It works in two steps, so that a model can keep the first: a <em>take</em> is the clip's band
 * powers, and does not depend on the net.
 *
 * @param rate the sample rate whose bands it hears at most
 * @param speech whether the words are spoken. If so, the net finds where each lies, and any audio
 *     from 8 kHz up will do. If not, loudness finds it, and all the bands count
 * @param timbreShare the share of a cosine between frames that comes from the cepstra
 */
public record WordEncoder(int rate, boolean speech, double timbreShare)
    implements Encoder<Audio, Sequence>, Part {
  /** The values in a frame. */
  public static final int CHANNELS = Hearing.SIZE - 1;

  /** A higher rate holds no more of the bands. */
  private static final int FULL_RATE = 15_200;

  private static final int HISS_SECONDS = 3;

  public WordEncoder {
    Require.that(rate >= 1000, "the sample rate must be 1000 Hz or more, not %d", rate);
    Require.that(timbreShare >= 0 && timbreShare <= 1, "a share cannot be %s", timbreShare);
    rate = Math.min(rate, FULL_RATE);
  }

  /** Returns this encoder giving the cepstra another share. */
  public WordEncoder withTimbreShare(double share) {
    return new WordEncoder(rate, speech, share);
  }

  @Override
  public Sequence encode(Audio audio) {
    return encodeTake(take(audio));
  }

  /** Returns a clip's take, which has no frames if the clip is silent. */
  public Sequence take(Audio audio) {
    float[][] powers = powers(audio);
    Endpoints sound = Endpoints.trimmed(powers);
    return join(Arrays.copyOfRange(powers, sound.from(), sound.to()), NetInput.BANDS.count());
  }

  /** Returns the take of powers that were measured in other bands. */
  public Sequence take(Sequence powers, MelBands bands) {
    double[] places = new double[NetInput.BANDS.heldAt(rate).count()];
    Arrays.setAll(places, band -> bands.place(NetInput.BANDS.centre(band)));
    float[][] frames = rows(powers);
    Arrays.setAll(frames, t -> MelBands.at(places, frames[t]));
    return join(frames, NetInput.BANDS.count());
  }

  /** Returns the part of a clip that its pattern stands for, with an empty label. */
  public Segment locate(Audio audio) {
    float[][] all = powers(audio);
    Endpoints sound = Endpoints.trimmed(all);
    float[][] powers = Arrays.copyOfRange(all, sound.from(), sound.to());
    Endpoints word = endpoints(powers, hear(powers));
    double start =
        (double) sound.from() / FrameCutter.FRAMES_PER_SECOND - SpeechNet.FRAME_SECONDS / 2;
    return new Segment(
        Math.max(0, start + word.from() * SpeechNet.FRAME_SECONDS),
        Math.max(0, start + word.to() * SpeechNet.FRAME_SECONDS),
        "");
  }

  private float[][] powers(Audio audio) {
    checkRate(audio.rate());
    return NetInput.BANDS.heldAt(Math.min(rate, audio.rate())).powers(audio);
  }

  /** Returns the share of a take's power that the net hears as speech. */
  public static double spokenShare(Sequence take) {
    float[][] powers = rows(take);
    return Endpoints.spokenShare(powers, hear(powers));
  }

  /** Returns the pattern of a take. */
  public Sequence encodeTake(Sequence take) {
    float[][] powers = rows(take);
    float[][] frames = hear(powers);
    return pattern(frames, endpoints(powers, frames));
  }

  /**
   * Returns the pattern of a take with a frame more on each side, as it is met in a stream, and
   * then so many more of the same frames, as they would sound in loud noises that the seed picks.
   */
  public List<Sequence> encodeInNoises(Sequence take, int count, long seed) {
    float[][] powers = rows(take);
    float[][] frames = hear(powers);
    Endpoints word = endpoints(powers, frames).widened(frames.length);
    int from = NetInput.STRIDE * word.from();
    int to = Math.min(powers.length, NetInput.STRIDE * word.to());
    float[] spectrum = Acoustics.mean(powers, from, to - from);
    int bands = NetInput.BANDS.heldAt(rate).count();
    Acoustics acoustics = new Acoustics(HISS_SECONDS, new SplittableRandom(seed));
    List<Sequence> patterns = new ArrayList<>(List.of(pattern(frames, word)));
    // A clip may be cut close, and the noise begins before the word and goes on after it.
    int context = 8;
    for (int n = 0; n < count; n++) {
      float[][] noisy = new float[to - from + 2 * context * NetInput.STRIDE][];
      for (int t = 0; t < noisy.length; t++) {
        int source = from + t - context * NetInput.STRIDE;
        boolean within = source >= 0 && source < powers.length;
        noisy[t] = within ? powers[source].clone() : new float[take.channels()];
      }
      acoustics.drown(Arrays.asList(noisy), spectrum);
      Arrays.stream(noisy).forEach(frame -> Arrays.fill(frame, bands, frame.length, 0));
      patterns.add(pattern(hear(noisy), new Endpoints(context, context + word.to() - word.from())));
    }
    return patterns;
  }

  /** Returns all the frames of a take, with nothing cut away. */
  public Sequence encodeWhole(Sequence take) {
    float[][] frames = hear(rows(take));
    return pattern(frames, new Endpoints(0, frames.length));
  }

  /**
   * Starts a stream of frames, from which nothing is cut away.
   *
   * @param sink is lent each frame, which it may change but not keep
   */
  public SpeechStream stream(int sampleRate, Consumer<float[]> sink) {
    checkRate(sampleRate);
    float[] own = new float[CHANNELS];
    return new SpeechStream(
        SpeechNet.standard(), sampleRate, rate, frame -> sink.accept(weigh(frame, own)));
  }

  /** Returns the number of frames of ordinary speech that ship with the net: about 22 minutes. */
  public static int ordinaryFrames() {
    return OrdinarySpeech.standard().length();
  }

  /** Returns some of those frames. */
  public Sequence ordinarySpeech(int from, int to) {
    float[][] frames = new float[to - from][Hearing.SIZE];
    for (int t = from; t < to; t++) {
      OrdinarySpeech.standard().copyFrame(t, frames[t - from]);
    }
    return pattern(frames, new Endpoints(0, frames.length));
  }

  private void checkRate(int sampleRate) {
    SpeechNet.checkRate(sampleRate, speech ? Math.min(rate, SpeechNet.LOWEST_RATE) : rate);
  }

  private Endpoints endpoints(float[][] powers, float[][] frames) {
    return speech ? Endpoints.ofSpeech(powers, frames) : Endpoints.ofSound(powers);
  }

  private Sequence pattern(float[][] frames, Endpoints word) {
    float[][] weighed = new float[word.to() - word.from()][];
    Arrays.setAll(weighed, t -> weigh(frames[word.from() + t], new float[CHANNELS]));
    return join(weighed, CHANNELS);
  }

  private float[] weigh(float[] heard, float[] frame) {
    int first = SpeechNet.CHANNELS;
    int timbre = speech ? Timbre.NARROW : Timbre.SIZE;
    System.arraycopy(heard, 0, frame, 0, first);
    System.arraycopy(heard, Hearing.TIMBRE, frame, first, timbre);
    Arrays.fill(frame, first + timbre, CHANNELS, 0);
    Rows.setLength(frame, 0, first, Math.sqrt(1 - timbreShare));
    Rows.setLength(frame, first, CHANNELS, Math.sqrt(timbreShare));
    return frame;
  }

  private static float[][] hear(float[][] powers) {
    return Hearing.of(SpeechNet.standard(), powers);
  }

  private static float[][] rows(Sequence sequence) {
    float[][] rows = new float[sequence.length()][];
    Arrays.setAll(rows, sequence::frame);
    return rows;
  }

  /** Joins frames, adding channels of 0 where they have too few. */
  private static Sequence join(float[][] frames, int channels) {
    float[] values = new float[frames.length * channels];
    for (int t = 0; t < frames.length; t++) {
      System.arraycopy(frames[t], 0, values, t * channels, frames[t].length);
    }
    return Sequence.interleaved(values, channels);
  }

  @Override
  public String partName() {
    return "word-encoder";
  }

  @Override
  public void save(PartWriter out) {
    out.write(SpeechNet.standard()).writeInt(rate).writeBoolean(speech).writeDouble(timbreShare);
  }

  /** Reads what {@link #save} wrote. */
  public static WordEncoder read(PartReader in) {
    in.read(SpeechNet.class);
    return new WordEncoder(in.readInt(), in.readBoolean(), in.readDouble());
  }
}
