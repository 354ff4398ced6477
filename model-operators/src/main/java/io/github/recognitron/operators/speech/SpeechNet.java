package io.github.recognitron.operators.speech;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A small net that was taught phones on many people's speech. Its frames describe what is said more
 * than who says it or where, and are compared by their cosine. Frame t has unit length and stands
 * for the 30 ms around 0.03 t seconds.
 *
 * <p>It is causal but for 153 ms of look-ahead, remembers about a second, is indifferent to
 * loudness, and takes audio from 8 kHz up. Immutable.
 */
public final class SpeechNet implements Encoder<Audio, Sequence>, Part {
  /** The values in a frame. */
  public static final int CHANNELS = 47;

  /** The time from one frame to the next. */
  public static final double FRAME_SECONDS = 0.03;

  /** The lowest sample rate at which it understands speech, in hertz. */
  public static final int LOWEST_RATE = 8000;

  private static volatile @Nullable SpeechNet standard;

  final Forward.Packed packed;

  /** The mean output in speech. */
  final float[] centre;

  /** The state that a long silence leaves, from which every stream starts. */
  final Forward atRest;

  private final String id;

  SpeechNet(Weights weights, float[] centre) {
    this(weights, centre, "unsaved");
  }

  private SpeechNet(Weights weights, float[] centre, String id) {
    this.packed = new Forward.Packed(weights);
    this.centre = centre;
    this.id = id;
    atRest = Forward.atRest(packed);
  }

  /**
   * Returns the net that ships in the artifact {@code recognitron-speech-weights}.
   *
   * @throws IllegalStateException if that is not on the class path
   */
  public static SpeechNet standard() {
    SpeechNet net = standard;
    if (net == null) {
      net = of(Shipped.bytes("net.bin"));
      standard = net;
    }
    return net;
  }

  /** Reads what {@link #write} wrote. */
  public static SpeechNet of(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      return new SpeechNet(
          Weights.read(in), Weights.matrix(in)[0], Long.toHexString(checksum.getValue()));
    } catch (IOException e) {
      throw new UncheckedIOException("the speech net's weights are cut short", e);
    }
  }

  /** Writes its weights, rounded to 16 bits. */
  public void write(OutputStream stream) throws IOException {
    DataOutputStream out = new DataOutputStream(stream);
    packed.weights.write(out);
    Weights.write(new float[][] {centre}, out);
    out.flush();
  }

  /** Returns the checksum of the weights that it was read from, by which a model file names it. */
  public String id() {
    return id;
  }

  /** Returns the frames of a whole clip. */
  @Override
  public Sequence encode(Audio audio) {
    checkRate(audio.rate(), LOWEST_RATE);
    float[][] frames = Hearing.of(this, NetInput.BANDS.heldAt(audio.rate()).powers(audio));
    Arrays.setAll(frames, t -> Arrays.copyOf(frames[t], CHANNELS));
    return frames.length == 0
        ? Sequence.interleaved(new float[0], CHANNELS)
        : Sequence.ofFrames(frames);
  }

  /**
   * Starts a stream, which gives the frames that {@link #encode} would.
   *
   * @param sink is lent each frame, which it may change but not keep
   */
  public SpeechStream stream(int rate, Consumer<float[]> sink) {
    checkRate(rate, LOWEST_RATE);
    float[] own = new float[CHANNELS];
    return new SpeechStream(
        this,
        rate,
        rate,
        frame -> {
          System.arraycopy(frame, 0, own, 0, CHANNELS);
          sink.accept(own);
        });
  }

  static void checkRate(int rate, int lowest) {
    Require.that(
        rate >= lowest,
        "audio at %d Hz holds nothing above %d Hz, but this model needs a rate of %d Hz or more",
        rate,
        rate / 2,
        lowest);
  }

  @Override
  public String partName() {
    return "speech-net";
  }

  /** Writes only its {@link #id}, so a model opens only where it is the standard net. */
  @Override
  public void save(PartWriter out) {
    out.write(id);
  }

  /** Reads what {@link #save} wrote. */
  public static SpeechNet read(PartReader in) {
    String id = in.read(String.class);
    Require.that(
        id.equals(standard().id),
        "it was made with speech net %s, and this library has %s; train it again",
        id,
        standard().id);
    return standard();
  }
}
