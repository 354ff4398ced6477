package io.github.recognitron.cli.report;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Vectors;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Audio as a 16-bit WAV file. */
public final class Wave {
  private Wave() {}

  /** Returns the file. Audio that is beyond full scale is turned down to it. */
  public static byte[] bytes(Audio audio) {
    float[] samples = audio.samples();
    float scale = Short.MAX_VALUE / Math.max(1, Vectors.peak(samples));
    ByteBuffer values = ByteBuffer.allocate(Short.BYTES * samples.length);
    for (float sample : samples) {
      values.putShort((short) Math.round(scale * sample));
    }
    AudioFormat format =
        new AudioFormat(audio.rate(), Short.SIZE, 1, /* signed= */ true, /* bigEndian= */ true);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (var in =
        new AudioInputStream(new ByteArrayInputStream(values.array()), format, samples.length)) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  /** Returns a player that holds the audio. */
  static Html player(Audio audio) {
    return Html.of(
        "<p><audio controls preload=none src='data:audio/wav;base64,{}'></audio></p>\n",
        Base64.getEncoder().encodeToString(bytes(audio)));
  }
}
