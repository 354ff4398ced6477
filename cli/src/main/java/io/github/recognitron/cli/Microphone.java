package io.github.recognitron.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Line;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.TargetDataLine;
import picocli.CommandLine.Option;

/** Live sound from Java Sound, in one channel. */
final class Microphone implements AutoCloseable {
  /** Some devices record only at their own rate. */
  private static final int[] RATES = {16_000, 48_000, 44_100};

  private static final int READS_A_SECOND = 50;

  private final TargetDataLine line;
  private final byte[] bytes;

  /** The option that picks one. */
  static final class Choice {
    @Option(
        names = "--device",
        paramLabel = "NAME",
        description = "Part of the microphone's name (default: the system's first).")
    Optional<String> name = Optional.empty();

    /** Opens the microphone, and starts it. */
    Microphone open() throws IOException {
      List<Mixer.Info> all =
          Arrays.stream(AudioSystem.getMixerInfo())
              .filter(
                  info ->
                      AudioSystem.getMixer(info)
                          .isLineSupported(new Line.Info(TargetDataLine.class)))
              .toList();
      if (all.isEmpty()) {
        throw new IOException("Java finds no microphone; connect one, and let this program use it");
      }
      String wanted = name.orElse("").toLowerCase(Locale.ROOT);
      for (Mixer.Info info : all) {
        if (info.getName().toLowerCase(Locale.ROOT).contains(wanted)) {
          return new Microphone(info);
        }
      }
      throw new IOException(
          "no microphone's name holds '"
              + name.orElse("")
              + "'; there are "
              + all.stream().map(Mixer.Info::getName).toList());
    }
  }

  private Microphone(Mixer.Info device) throws IOException {
    line = open(device);
    bytes = new byte[Short.BYTES * rate() / READS_A_SECOND];
    line.start();
  }

  private static TargetDataLine open(Mixer.Info device) throws IOException {
    Exception refusal = null;
    for (int rate : RATES) {
      AudioFormat format =
          new AudioFormat(rate, Short.SIZE, 1, /* signed= */ true, /* bigEndian= */ false);
      try {
        TargetDataLine line = AudioSystem.getTargetDataLine(format, device);
        line.open(format);
        return line;
      } catch (LineUnavailableException | IllegalArgumentException e) {
        refusal = e;
      }
    }
    throw new IOException(
        "the microphone '" + device.getName() + "' is in use, or cannot record 16-bit mono sound",
        refusal);
  }

  int rate() {
    return Math.round(line.getFormat().getSampleRate());
  }

  /** Waits for up to 20 ms of samples, and returns their number, or −1 if the device is gone. */
  int read(float[] samples) {
    int count =
        line.read(bytes, 0, Math.min(bytes.length, Short.BYTES * samples.length)) / Short.BYTES;
    ShortBuffer values = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    for (int i = 0; i < count; i++) {
      samples[i] = values.get(i) / 32_768f;
    }
    return count > 0 ? count : -1;
  }

  /** Throws away what was heard while nobody was reading. */
  void catchUp() {
    line.flush();
  }

  @Override
  public void close() {
    line.close();
  }
}
