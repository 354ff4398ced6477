package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.sdk.Recognition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoredOptionTest {
  private static final int LENGTH = 60;

  @TempDir Path folder;

  private final Random random = new Random(1);

  private Path picture(String name, boolean upright, int covered) throws IOException {
    int at = 8 + random.nextInt(3);
    float[] values = new float[20 * 20];
    for (int i = 0; i < values.length; i++) {
      boolean bar = Math.abs((upright ? i % 20 : i / 20) - at) < 3;
      values[i] =
          i % 20 < covered && i / 20 < covered
              ? 1
              : (bar ? 0.7f : 0.2f) + 0.05f * random.nextFloat();
    }
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    ImageFiles.write(file, Picture.of(20, 20, 1, values));
    return file;
  }

  private static float corner(Path file) throws IOException {
    float[] value = new float[1];
    ImageFiles.read(file).read(2, 2, 1, value, 0);
    return value[0];
  }

  private double[] wave(int turns) {
    return IntStream.range(0, LENGTH)
        .mapToDouble(
            t ->
                Math.round(
                    100 * Math.sin(2 * Math.PI * turns * t / LENGTH) + random.nextGaussian()))
        .toArray();
  }

  private static String joined(double[] values, String separator) {
    return Arrays.stream(values).mapToObj(Double::toString).collect(Collectors.joining(separator));
  }

  @Test
  void picturesAreTaughtEditedRestoredAndReported() throws IOException {
    for (int i = 0; i < 12; i++) {
      picture("data/" + (i % 2 == 0 ? "upright/" : "flat/") + i + ".png", i % 2 == 0, 0);
    }
    Path model = folder.resolve("model");
    Path clean = picture("in/clean.png", false, 0);
    Path covered = picture("in/covered.png", true, 8);
    Run.done("train", "images", folder.resolve("data"), "-o", model);

    Run run =
        Run.done(
            "recognize",
            model,
            clean,
            covered,
            "--restored",
            folder.resolve("out"),
            "--report",
            folder.resolve("page.html"),
            "--json");

    assertThat(run.lines().get(0)).contains("\"label\":\"flat\"", "\"replaced\":0.0,");
    assertThat(run.lines().get(1)).contains("\"label\":\"upright\"", "\"replaced\":0.16,");
    assertThat(folder.resolve("out/clean.png")).hasSameBinaryContentAs(clean);
    assertThat(corner(folder.resolve("out/covered.png"))).isBetween(0.15f, 0.3f);
    assertThat(Files.readString(folder.resolve("page.html")))
        .contains("distrusted", "stage 1", "20 by 20 pixels");
    assertThat(Run.of("recognize", model, covered, "--restored", folder.resolve("in")).status())
        .isNotZero();
    assertThat(corner(covered)).isEqualTo(1);
    Run.done("edit", model, "--remove-label", "flat", "-o", folder.resolve("fewer"));
    assertThat(Run.done("recognize", folder.resolve("fewer"), clean, "--json").out())
        .doesNotContain("flat");
  }

  @Test
  void aFileOfSeriesKeepsItsLabelsAndItsSoundValues() throws IOException {
    Path data = folder.resolve("data.tsv");
    Files.write(
        data,
        IntStream.range(0, 20)
            .mapToObj(i -> "w" + i % 2 + "\t" + joined(wave(1 + i % 2), "\t"))
            .toList());
    Path model = folder.resolve("model");
    Run.done("train", "series", data, "-o", model);
    double[] spiked = wave(1);
    spiked[15] = 9999;
    Path rows = Files.writeString(folder.resolve("new.tsv"), "w0\t" + joined(spiked, "\t") + "\n");
    Path ts =
        Files.writeString(
            folder.resolve("other.ts"),
            "@classLabel true w0\n@data\n" + joined(spiked, ",") + ":w0\n");

    Run.done("recognize", model, rows, ts, "--restored", folder.resolve("out"));

    for (String name : List.of("new.tsv", "other.ts")) {
      Example<double[][]> restored =
          SeriesFiles.labelled(folder.resolve("out").resolve(name)).get(0);
      assertThat(restored.label()).isEqualTo("w0");
      assertThat(restored.input()[0][15]).isCloseTo(100, within(5.0));
      restored.input()[0][15] = spiked[15];
      assertThat(restored.input()[0]).isEqualTo(spiked);
    }
  }

  @Test
  void aLogKeepsItsClockAndItsSeparator() throws IOException {
    for (int i = 0; i < 12; i++) {
      log("data/w" + i % 2 + "/" + i + ".csv", wave(1 + i % 2));
    }
    Path model = folder.resolve("model");
    Run.done("train", "series", folder.resolve("data"), "-o", model);
    double[] gapped = wave(1);
    gapped[15] = Double.NaN;
    Path input = log("new.csv", gapped);

    Run.done("recognize", model, input, "--restored", folder.resolve("out"));

    List<String> lines = new ArrayList<>(Files.readAllLines(folder.resolve("out/new.csv")));
    assertThat(lines.set(16, "1500;")).matches("1500;(9|10)\\d,\\d+");
    assertThat(lines).isEqualTo(Files.readAllLines(input));
  }

  private Path log(String name, double[] values) throws IOException {
    List<String> lines = new ArrayList<>(List.of("time_ms;level"));
    for (int t = 0; t < values.length; t++) {
      lines.add(100 * t + ";" + (Double.isNaN(values[t]) ? "" : (long) values[t] + ",5"));
    }
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), lines);
  }

  @Test
  void theDemosPictureNeedsRestoring() {
    Recognition<float[]> result = RestoringDemo.recall(Job.defaults());

    assertThat(result.label()).contains("7");
    assertThat(result.stages().get(0).similarities().get(7)).isLessThan(0.5);
  }
}
