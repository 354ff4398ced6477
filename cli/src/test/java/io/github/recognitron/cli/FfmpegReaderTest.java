package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import io.github.recognitron.core.Audio;
import io.github.recognitron.io.AudioFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FfmpegReaderTest {
  @TempDir Path folder;

  /** Writes two seconds of a tone whose amplitude is an eighth of full scale. */
  private Path tone(String name, String codec) throws InterruptedException {
    Path file = folder.resolve(name);
    try {
      var ffmpeg =
          new ProcessBuilder(
              "ffmpeg",
              "-v",
              "quiet",
              "-f",
              "lavfi",
              "-i",
              "sine=r=16000:d=2",
              "-c:a",
              codec,
              "file:" + file);
      assertThat(ffmpeg.start().waitFor()).isZero();
    } catch (IOException e) {
      abort("ffmpeg is not installed");
    }
    return file;
  }

  @ParameterizedTest
  @CsvSource({"a.flac,flac", "-a b.m4a,aac", "a.wav,adpcm_ima_wav"})
  void compressedSoundIsDecoded(String name, String codec) throws Exception {
    Audio audio = AudioFiles.read(tone(name, codec));
    float[] samples = audio.samples(4000, 20_000);
    double power =
        IntStream.range(0, samples.length)
            .mapToDouble(i -> samples[i] * samples[i])
            .average()
            .orElseThrow();

    assertThat(audio.rate()).isEqualTo(16_000);
    assertThat(audio.seconds()).isCloseTo(2, within(0.15));
    assertThat(Math.sqrt(2 * power)).isCloseTo(0.125, within(0.005));
  }

  @Test
  void aDamagedFileIsNoShorterRecording() throws Exception {
    Path file = tone("a.m4a", "aac");
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, bytes.length / 2, bytes.length / 2 + 2000, (byte) 0);
    Files.write(file, bytes);

    assertThatIOException()
        .isThrownBy(() -> AudioFiles.read(file))
        .withMessageContainingAll("a.m4a", "ffmpeg says");
  }

  @Test
  void aPlaylistIsNotFollowed() throws Exception {
    tone("other.flac", "flac");
    Path list =
        Files.writeString(folder.resolve("a.m4a"), "ffconcat version 1.0\nfile other.flac\n");

    assertThatIOException()
        .isThrownBy(() -> AudioFiles.read(list))
        .withMessageContainingAll("a.m4a", "cannot be decoded");
  }
}
