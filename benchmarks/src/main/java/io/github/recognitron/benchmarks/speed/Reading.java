package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.VectorFiles;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Reading files that the system has cached. The answer is the sum of their values. */
final class Reading {
  private static final int COLUMNS = 50;
  private static final int RATE = 16_000;

  private Reading() {}

  static Work<?> table(Workspace space) throws IOException {
    Path file = space.folder().resolve("table.csv");
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      for (int k = 0; k < COLUMNS; k++) {
        out.write("x" + k + ",");
      }
      out.write("label\n");
      for (float[] row : new Noise().matrix(Workspace.size(100_000), COLUMNS)) {
        for (float value : row) {
          out.write(BigDecimal.valueOf(Math.round(value * 1e5), 5).toPlainString() + ",");
        }
        out.write(row[0] > 0 ? "high\n" : "low\n");
      }
    }
    return Work.scored(
        () -> VectorFiles.labelled(file).examples(),
        rows -> rows.stream().flatMapToDouble(row -> Arrays.stream(row.input())).sum());
  }

  static Work<?> wav(Workspace space) throws IOException {
    Path file = sound(space);
    return Work.scored(() -> AudioFiles.read(file), audio -> sum(audio.samples()));
  }

  static Work<?> floats(Workspace space) throws IOException {
    Path file = sound(space);
    return Work.scored(() -> AudioFiles.read(file).samples(), Reading::sum);
  }

  private static double sum(float[] samples) {
    return Arrays.stream(Vectors.widen(samples)).sum();
  }

  private static Path sound(Workspace space) throws IOException {
    float[] samples = new Noise().matrix(1, Workspace.size(600) * RATE)[0];
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    for (float sample : samples) {
      bytes.putShort((short) (4000 * sample));
    }
    Path file = space.folder().resolve("sound.wav");
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(bytes.array()),
            new AudioFormat(RATE, Short.SIZE, 1, true, false),
            samples.length),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return file;
  }
}
