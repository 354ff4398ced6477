package io.github.recognitron.io;

import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Opens Sun AU, which Java Sound reads, and whatever its providers on the class path add. */
final class JavaSound {
  private static final Map<Encoding, Coding> CODINGS =
      Map.of(
          Encoding.PCM_SIGNED, Coding.SIGNED,
          Encoding.PCM_UNSIGNED, Coding.UNSIGNED,
          Encoding.PCM_FLOAT, Coding.FLOAT,
          Encoding.ULAW, Coding.MU_LAW,
          Encoding.ALAW, Coding.A_LAW);

  private JavaSound() {}

  /** Opens a stream, or throws the refusal. */
  static AudioStream open(BufferedInputStream in, String name, OtherCoding refusal)
      throws IOException {
    try {
      return decoded(AudioSystem.getAudioInputStream(in), name);
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      refusal.addSuppressed(e);
      throw refusal;
    }
  }

  /** Opens a file that could not be read as a stream, as some providers must seek. */
  static AudioStream open(Path file, OtherCoding refusal) throws IOException {
    try {
      return decoded(AudioSystem.getAudioInputStream(file.toFile()), file.toString());
    } catch (UnsupportedAudioFileException e) {
      refusal.addSuppressed(e);
      throw refusal;
    } catch (IOException | RuntimeException e) {
      throw new IOException(refusal.finding + ", and it cannot be decoded: " + e.getMessage(), e);
    }
  }

  private static AudioStream decoded(AudioInputStream source, String name) throws IOException {
    try {
      AudioFormat format = source.getFormat();
      AudioInputStream samples = source;
      if (!CODINGS.containsKey(format.getEncoding())) {
        int bits = format.getSampleSizeInBits() < 8 ? 16 : format.getSampleSizeInBits();
        format = new AudioFormat(format.getSampleRate(), bits, format.getChannels(), true, false);
        samples = AudioSystem.getAudioInputStream(format, source);
      }
      int channels = format.getChannels();
      return new AudioStream(
          samples,
          new SampleFormat(
              name,
              CODINGS.getOrDefault(format.getEncoding(), Coding.SIGNED),
              Math.round(format.getSampleRate()),
              channels,
              format.getFrameSize() / Math.max(1, channels),
              format.isBigEndian()),
          name);
    } catch (IOException | RuntimeException e) {
      source.close();
      throw e;
    }
  }
}
