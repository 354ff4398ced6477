package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.apache.commons.io.IOUtils;

/** Opens AIFF and Sun AU, which Java Sound reads. */
final class JavaSound {
  private static final Map<Encoding, Coding> CODINGS =
      Map.of(
          Encoding.PCM_SIGNED, Coding.SIGNED,
          Encoding.PCM_UNSIGNED, Coding.UNSIGNED,
          Encoding.PCM_FLOAT, Coding.FLOAT,
          Encoding.ULAW, Coding.MU_LAW,
          Encoding.ALAW, Coding.A_LAW);

  private static final int LONGEST_HEADER = 1 << 24;

  private JavaSound() {}

  static AudioStream open(BufferedInputStream in, String name, String kind) throws IOException {
    AudioInputStream samples;
    try {
      long padding = kind.equals("AIFF") ? aiffPadding(in) : 0;
      samples = AudioSystem.getAudioInputStream(in);
      IOUtils.skipFully(in, padding);
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      throw new IOException(
          name + ": this " + kind + " is damaged, compressed or little-endian; convert it to WAV",
          e);
    }
    AudioFormat format = samples.getFormat();
    Coding coding = CODINGS.get(format.getEncoding());
    if (coding == null) {
      throw Faults.problem(name, format.getEncoding() + " is not read; convert it to WAV");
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

  /** Looks ahead for the bytes that pad the start of the sound, which Java Sound would play. */
  private static long aiffPadding(BufferedInputStream in) throws IOException {
    in.mark(LONGEST_HEADER);
    DataInputStream header = new DataInputStream(in);
    IOUtils.skipFully(header, 12);
    while (!new String(header.readNBytes(4), ISO_8859_1).equals("SSND")) {
      long size = Integer.toUnsignedLong(header.readInt());
      IOUtils.skipFully(header, size + size % 2);
    }
    header.readInt();
    long padding = Integer.toUnsignedLong(header.readInt());
    in.reset();
    return padding;
  }
}
