package io.github.recognitron.trees.compression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Job;
import io.github.recognitron.trees.cluster.DistanceMatrix;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CompressionDistanceTest {
  private static byte[] noise(int length, long seed) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }

  @ParameterizedTest
  @EnumSource(Compressor.class)
  void isDefinedSymmetricAndZeroJustOnEqualDocuments(Compressor compressor) {
    CompressionDistance distance = new CompressionDistance(compressor);
    List<Document> documents =
        Stream.of("", "a", "b", "ab".repeat(50), "ba".repeat(50), "ab".repeat(51), "むかしむかし")
            .map(Document::ofText)
            .toList();
    for (Document first : documents) {
      for (Document second : documents) {
        double value = distance.between(first, Document.of(second.toArray()));

        assertThat(value).isBetween(0.0, 1.2).isEqualTo(distance.between(second, first));
        assertThat(value == 0).isEqualTo(first.equals(second));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LZMA2, 100, 0.3",
    "LZMA2, 1000000, 0.02",
    "BZIP2, 60000, 0.3",
    "DEFLATE, 16000, 0.05"
  })
  void seesACopyAcrossItsWholeWindow(Compressor compressor, int length, double near) {
    CompressionDistance distance = new CompressionDistance(compressor);
    byte[] changed = noise(length, 1);
    changed[length / 2]++;
    Document original = Document.of(noise(length, 1));

    assertThat(distance.between(original, Document.of(changed))).isLessThan(near);
    assertThat(distance.between(original, Document.of(noise(length, 2)))).isGreaterThan(0.9);
  }

  @ParameterizedTest
  @EnumSource(names = {"BZIP2", "DEFLATE"})
  void refusesAPairThatOutgrowsTheWindow(Compressor compressor) {
    Document half = Document.of(new byte[compressor.window() / 2 + 1]);

    assertThatThrownBy(
            () ->
                DistanceMatrix.of(
                    List.of("x", "y"),
                    List.of(half, half),
                    new CompressionDistance(compressor),
                    Job.defaults()))
        .hasMessageStartingWith("'x' and 'y': ")
        .hasMessageEndingWith("use lzma2");
  }

  @Test
  void aTextIsTheSameHoweverItWasSaved() {
    assertThat(Document.ofText("cafe\u0301\r\nbar\r\n")).isEqualTo(Document.ofText("café\nbar"));
  }

  @Test
  void recodesByAlphabetOrByFrequency() {
    List<String> texts = List.of("ももたろう", "もた");

    assertThat(Recoding.ALPHABET.apply(texts))
        .map(Document::toArray)
        .containsExactly(new byte[] {2, 2, 1, 3, 0}, new byte[] {2, 1});
    assertThat(Recoding.FREQUENCY.apply(texts))
        .map(Document::toArray)
        .containsExactly(new byte[] {0, 0, 1, 3, 2}, new byte[] {0, 1});
  }

  @ParameterizedTest
  @CsvSource({"256, 256", "257, 255", "511, 255", "512, 254", "3000, 245"})
  void givesALargeAlphabetAPrefixCode(int characters, int singles) {
    List<Document> codes =
        Recoding.ALPHABET.apply(
            IntStream.range(0, characters).mapToObj(c -> Character.toString(0x4E00 + c)).toList());

    assertThat(new HashSet<>(codes)).hasSize(characters);
    assertThat(codes)
        .allMatch(code -> code.length() == ((code.toArray()[0] & 0xFF) < singles ? 1 : 2));
  }
}
