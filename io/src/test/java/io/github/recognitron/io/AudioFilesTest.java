package io.github.recognitron.io;

import static io.github.recognitron.io.Wavs.bytes;
import static io.github.recognitron.io.Wavs.chunk;
import static io.github.recognitron.io.Wavs.format;
import static io.github.recognitron.io.Wavs.join;
import static io.github.recognitron.io.Wavs.little;
import static io.github.recognitron.io.Wavs.riff;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Utterance;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AudioFilesTest extends Scratch {
  private static final float[] SOUND = {0, 0.5f, -0.5f, 0.25f, -0.75f};
  private static final byte[] SHORTS = Wavs.shorts(0, 16384, -16384, 8192, -24576);
  private static final byte[] MONO = format(1, 1, 8000, 16, false);

  private float[] samples(byte[] content) throws IOException {
    return AudioFiles.read(write("a.wav", content)).samples();
  }

  @ParameterizedTest
  @CsvSource({
    "1,8,1,8000,false", "1,16,1,22050,false", "1,16,2,44100,false", "1,24,3,96000,false",
    "1,24,6,48000,true", "1,32,2,16000,true", "3,32,2,44100,false", "3,64,2,48000,true"
  })
  void theSameSoundReadsAlikeAtEveryDepthAndChannelCount(
      int tag, int bits, int channels, int rate, boolean extensible) throws IOException {
    ByteBuffer data = little(SOUND.length * channels * bits / 8);
    for (float sample : SOUND) {
      for (int c = 0; c < channels; c++) {
        double value = sample + (c - (channels - 1) / 2.0) / 16; // The offsets cancel in the mean.
        long coded =
            tag == 1
                ? (long) Math.scalb(value, bits - 1) + (bits == 8 ? 128 : 0)
                : bits == 32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
        data.put(little(8).putLong(coded).array(), 0, bits / 8);
      }
    }
    byte[] content = Wavs.of(format(tag, channels, rate, bits, extensible), bytes(data));
    Audio audio = AudioFiles.read(write("a.wav", content));
    assertThat(audio.samples()).containsExactly(SOUND);
    assertThat(audio.rate()).isEqualTo(rate);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 32_767, 32_768, 32_769, 65_536, 100_001})
  void everyRangeOfALongRecordingHasItsOwnSamples(int length) throws IOException {
    SplittableRandom random = new SplittableRandom(length);
    int[] stored = random.ints(length, Short.MIN_VALUE, Short.MAX_VALUE + 1).toArray();
    float[] expected = new float[length];
    IntStream.range(0, length).forEach(i -> expected[i] = stored[i] / 32_768f);
    Audio audio = AudioFiles.read(write("a.wav", Wavs.mono(8000, stored)));
    assertThat(audio.samples()).isEqualTo(expected);
    for (int i = 0; i < 20; i++) {
      int from = random.nextInt(length + 1);
      int to = random.nextInt(from, length + 1);
      assertThat(audio.samples(from, to)).isEqualTo(Arrays.copyOfRange(expected, from, to));
    }
  }

  @Test
  void compandedSamplesTakeTheValuesOfG711() throws IOException {
    assertThat(samples(Wavs.of(format(7, 1, 8000, 8, false), bytes("\377\200\0"))))
        .containsExactly(0, 32124 / 32768f, -32124 / 32768f);
    assertThat(samples(Wavs.of(format(6, 1, 8000, 8, false), bytes("\325\252*"))))
        .containsExactly(8 / 32768f, 32256 / 32768f, -32256 / 32768f);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 5000, 0x7fffffff, -1})
  void aWrongLengthLosesNothing(int length) throws IOException {
    assertThat(samples(riff(MONO, chunk("data", length, SHORTS)))).containsExactly(SOUND);
  }

  @Test
  void otherChunksAndTagsAreNotSound() throws IOException {
    byte[] data = chunk("data", SHORTS.length, SHORTS);
    byte[] padded = chunk("LIST", 3, bytes("abc\0"));
    byte[] unpadded = chunk("bext", 9001, new byte[9001]);
    assertThat(samples(riff(MONO, chunk("iXML", 3, bytes("<a> ")), data))).containsExactly(SOUND);
    assertThat(samples(join(bytes("ID3\3\0\0\0\0\1\2"), new byte[130], riff(MONO, data))))
        .containsExactly(SOUND);
    assertThat(samples(riff(padded, MONO, unpadded, data, padded))).containsExactly(SOUND);
    assertThat(samples(join(riff(MONO, data), bytes("TAGtitle of a song")))).containsExactly(SOUND);
    assertThat(
            samples(riff(format(1, 1, 8000, 8, false), chunk("data", 1, bytes("\300\0")), padded)))
        .containsExactly(0.5f);
  }

  @Test
  void readsBigEndianAndSixtyFourBitHeaders() throws IOException {
    String rifx =
        "RIFX\0\0\0(WAVEfmt \0\0\0\020\0\1\0\1\0\0\037@\0\0>\200\0\2\0\020data\0\0\0\2@\0";
    assertThat(samples(bytes(rifx))).containsExactly(0.5f);
    byte[] sizes = chunk("ds64", 28, little(28).putLong(0).putLong(SHORTS.length).array());
    byte[] trailer = chunk("LIST", 4, bytes("INFO"));
    assertThat(
            samples(join(bytes("RF64....WAVE"), sizes, MONO, chunk("data", -1, SHORTS), trailer)))
        .containsExactly(SOUND);
  }

  @Test
  void readsAiffAuAndSphere() throws Exception {
    for (var type : List.of(AudioFileFormat.Type.AIFF, AudioFileFormat.Type.AU)) {
      Path file = folder.resolve("sound." + type.getExtension());
      try (var source =
          AudioSystem.getAudioInputStream(new ByteArrayInputStream(Wavs.of(MONO, SHORTS)))) {
        AudioSystem.write(source, type, file.toFile());
      }
      assertThat(AudioFiles.read(file).samples()).containsExactly(SOUND);
    }
    String header = "NIST_1A\n   1024\nsample_rate -i 16000\nsample_n_bytes -i 2\nend_head\n";
    assertThat(samples(join(Arrays.copyOf(bytes(header), 1024), SHORTS))).containsExactly(SOUND);
    String shortened = header.replace("end_head", "sample_coding -s26 pcm,embedded-shorten-v2.00");
    assertRefused(() -> samples(Arrays.copyOf(bytes(shortened), 2000)), "compressed", "shorten");
  }

  @Test
  void paddingBeforeAnAiffsSoundIsSkipped() throws IOException {
    String common = "COMM\0\0\0\022\0\1\0\0\0\2\0\020@\013\372" + "\0".repeat(7);
    String sound = "SSND\0\0\0\017\0\0\0\3\0\0\0\0pad@\0\300\0\0";
    assertThat(samples(bytes("FORM\0\0\0\066AIFF" + common + sound))).containsExactly(0.5f, -0.5f);
  }

  @Test
  void whatCannotBeReadIsRefusedByName() {
    assertRefused(() -> samples(bytes("fLaC\0\0\0\"")), "a.wav", "FLAC");
    assertRefused(() -> samples(bytes("ID3\4\0\0\0\0\0\0\0")), "MP3");
    assertRefused(() -> samples(bytes("FORM\0\0\0\4AIFC")), "AIFF header is cut short");
    assertRefused(() -> samples(Wavs.of(format(0x11, 1, 8000, 4, false), SHORTS)), "ADPCM");
    assertRefused(() -> samples(Wavs.of(format(1, 0, 8000, 16, false), SHORTS)), "channels, not 0");
    assertRefused(() -> samples(Wavs.of(format(1, 1, 0, 16, false), SHORTS)), "sample rate");
    assertRefused(() -> samples(Arrays.copyOf(Wavs.mono(8000, 1), 30)), "cut short");
    assertRefused(() -> samples(Wavs.mono(8000)), "no samples");
    assertRefused(() -> samples(new byte[0]), "empty");
    assertRefused(() -> AudioFiles.read(folder.resolve("b.wav")), "b.wav", "no such file");
    assertRefused(() -> AudioFiles.read(folder), "folder");
  }

  @Test
  void aSampleThatIsNotFiniteIsNamed() {
    byte[] data = little(16).putFloat(12, Float.NaN).array();
    assertRefused(
        () -> samples(Wavs.of(format(3, 2, 8000, 32, false), data)),
        "sample 2 of channel 2 is NaN");
  }

  @Test
  void aStreamIsReadAsAFileIs() throws IOException {
    byte[] wav = Wavs.of(MONO, SHORTS);
    assertThat(AudioFiles.read(new ByteArrayInputStream(wav), "cell").samples())
        .containsExactly(SOUND);
    byte[] damaged = Wavs.of(format(3, 1, 8000, 32, false), little(4).putFloat(Float.NaN).array());
    assertRefused(
        () -> AudioFiles.read(new ByteArrayInputStream(damaged), "cell"), "cell: sample 1", "NaN");
  }

  @Test
  void aFileBeyondTheLimitIsRefusedBeforeItIsRead() throws IOException {
    Path file = write("long.wav", Wavs.of(format(1, 1, 8000, 8, false), SHORTS));
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(AudioFiles.LONGEST + 1000L);
    }
    assertRefused(() -> AudioFiles.read(file), "limit");
  }

  @Test
  void utterancesTakeTheBestLabelFileAndTheAudiosRate() throws IOException {
    write("dr1/SA1.WAV", Wavs.mono(8000, new int[800]));
    write("dr1/SA1.PHN", "0 400 h#\n400 800 sh\n");
    write("dr1/SA1.TXT", "0 800 She had your dark suit\n");
    write("README.txt", "About this corpus");
    Utterance utterance = AudioFiles.utterances(folder).get(0);
    assertThat(utterance.name()).isEqualTo("dr1/SA1.WAV");
    assertThat(utterance.segments())
        .containsExactly(new Segment(0, 0.05, "h#"), new Segment(0.05, 0.1, "sh"));

    write("b.wav", Wavs.mono(8000, 1, 2));
    assertRefused(() -> AudioFiles.utterances(folder), "b.wav", "no label file");
    write("b.txt", "5.0\t6.0\tlate\n");
    assertRefused(() -> AudioFiles.utterances(folder), "b.txt", "the audio ends");
  }

  @Test
  void aiffMayHaveOddChunksAndTheCodingsOfMacOs() throws IOException {
    for (var coded :
        Map.of("twos", "@\0\300\0", "sowt", "\0@\0\300", "fl32", "?\0\0\0\277\0\0\0").entrySet()) {
      String common =
          "COMM\0\0\0\030\0\1\0\0\0\2\0\020@\016\254D\0\0\0\0\0\0" + coded.getKey() + "\0\0";
      String sound =
          "SSND\0\0\0" + (char) (8 + coded.getValue().length()) + "\0".repeat(8) + coded.getValue();
      String title = "NAME\0\0\0\3two\0";
      Audio audio =
          AudioFiles.read(
              write("a.aifc", bytes("FORM\0\0\0\0AIFC" + common + title + sound + title)));
      assertThat(audio.samples()).containsExactly(0.5f, -0.5f);
      assertThat(audio.rate()).isEqualTo(44_100);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 7})
  void everyCompandedCodeAgreesWithJavaSound(int tag) throws Exception {
    ByteBuffer codes = little(256);
    IntStream.range(0, 256).forEach(code -> codes.put((byte) code));
    Path file = write("a.wav", Wavs.of(format(tag, 1, 8000, 8, false), bytes(codes)));
    try (var coded =
            AudioSystem.getAudioInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
        var linear =
            AudioSystem.getAudioInputStream(new AudioFormat(8000, 16, 1, true, false), coded)) {
      assertThat(AudioFiles.read(file).samples())
          .isEqualTo(samples(Wavs.of(MONO, linear.readAllBytes())));
    }
  }

  @Test
  void channelsThatCancelAreRefusedAndOthersAreNot() throws IOException {
    byte[] stereo = format(1, 2, 8000, 16, false);
    int[] wave = new SplittableRandom(1).ints(20_000, -9000, 9000).toArray();
    IntFunction<byte[]> withRight =
        gain ->
            Wavs.of(
                stereo,
                Wavs.shorts(
                    IntStream.of(wave).flatMap(v -> IntStream.of(v, v * gain / 10)).toArray()));
    assertRefused(() -> samples(withRight.apply(-9)), "a.wav", "opposite phase");
    AudioStream live = AudioStream.open(new ByteArrayInputStream(withRight.apply(-10)), "live");
    assertRefused(
        () -> {
          for (int i = 0; i < 80; i++) {
            live.read(new float[100]);
          }
        },
        "opposite phase");
    assertThat(samples(withRight.apply(0))).hasSize(wave.length);
    assertThat(samples(Wavs.of(stereo, Wavs.shorts(9000, -9000, 9050, -8950)))).hasSize(2);
  }

  @Test
  void aStreamOfUnknownLengthIsReadWhole() throws IOException {
    byte[] wav = Wavs.mono(8000, new SplittableRandom(1).ints(30_000, -9000, 9000).toArray());
    var pipe =
        new SequenceInputStream(
            new ByteArrayInputStream(wav, 0, 51), new ByteArrayInputStream(wav, 51, wav.length));
    assertThat(AudioFiles.read(pipe, "pipe").samples()).isEqualTo(samples(wav));
  }
}
