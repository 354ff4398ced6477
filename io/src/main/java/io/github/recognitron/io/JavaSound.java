package io.github.recognitron.io;

import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Opens AIFF and Sun AU, which Java Sound reads. */
final class JavaSound {
  private static final Map<Encoding, Coding> CODINGS =
      Map.of(
          Encoding.PCM_SIGNED, Coding.SIGNED,
          Encoding.PCM_UNSIGNED, Coding.UNSIGNED,
          Encoding.PCM_FLOAT, Coding.FLOAT,
          Encoding.ULAW, Coding.MU_LAW,
          Encoding.ALAW, Coding.A_LAW);

  private JavaSound() {}

  static AudioStream open(BufferedInputStream in, String name, String kind) throws IOException {
    AudioInputStream samples;
    try {
      samples = AudioSystem.getAudioInputStream(in);
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      throw new IOException(
          name + ": this " + kind + " is damaged, compressed or little-endian; convert it to WAV",
          e);
    }
    AudioFormat format = samples.getFormat();
    Coding coding = CODINGS.get(format.getEncoding());
    if (coding == null) {
      throw Inputs.problem(name, format.getEncoding() + " is not read; convert it to WAV");
    }
    int channels = format.getChannels();
    return new AudioStream(
        samples,
        new SampleFormat(
            name,
            coding,
            Math.round(format.getSampleRate()),
            channels,
            format.getFrameSize() / Math.max(1, channels),
            format.isBigEndian()),
        name);
  }
}
