package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Chart.Scale;
import io.github.recognitron.core.Audio;
import io.github.recognitron.operators.audio.Cepstra;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.operators.audio.MelBands;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.stream.IntStream;

/** Draws a stretch of sound with tiers of segments below it, wrapped into lines like text. */
final class Spectrogram {
  private static final int BANDS = 64;
  private static final double SECONDS_A_LINE = 3.5;
  private static final int PIXELS_A_SECOND = 270;
  private static final int LEFT = 78;
  private static final int TOP = 8;
  private static final int BOTTOM = 136;

  /** The share of the greatest power that is drawn white: 65 dB down. */
  private static final double FLOOR = 3e-7;

  private final MelBands bands;
  private final float[][] logs;
  private final double start;
  private final double end;

  /** Analyses the audio between two times, in seconds, as far as it reaches. */
  Spectrogram(Audio audio, double from, double to) {
    int first = (int) Math.max(0, from * audio.rate());
    int last = (int) Math.min(audio.length(), to * audio.rate());
    this.bands = new MelBands(BANDS, 50, Math.min(7800, 0.4875 * audio.rate()), 0.025);
    this.logs =
        Cepstra.relativeLogs(
            bands.powers(Audio.of(audio.samples(first, last), audio.rate())), FLOOR);
    this.start = (double) first / audio.rate();
    this.end = (double) last / audio.rate();
  }

  Html with(Tier... tiers) {
    int lines = (int) Math.ceil((end - start) / SECONDS_A_LINE);
    // Lines of equal length leave no scrap at the end.
    double length = (end - start) / lines;
    return Html.join(
        IntStream.range(0, lines)
            .mapToObj(n -> line(start + n * length, start + (n + 1) * length, tiers))
            .toList());
  }

  private Html line(double from, double to, Tier[] tiers) {
    Chart chart = new Chart();
    Scale x =
        new Scale(from, to, LEFT, LEFT + Math.min(SECONDS_A_LINE, end - start) * PIXELS_A_SECOND);
    int columns = (int) Math.ceil((to - from) * FrameCutter.FRAMES_PER_SECOND);
    Raster.Field loudness =
        (column, band) ->
            1 - frame(from + (column + 0.5) * (to - from) / columns)[band] / Math.log(FLOOR);
    chart.image(LEFT, TOP, x.to() - LEFT, BOTTOM - TOP, Raster.shaded(columns, BANDS, loudness));
    Scale y = new Scale(mels(bands.lowHertz()), mels(bands.highHertz()), BOTTOM, TOP);
    for (int hertz : new int[] {250, 1000, 3000, 7000}) {
      if (hertz < bands.highHertz()) {
        chart.caption(LEFT - 6, y.at(mels(hertz)), "end", hertz + " Hz");
      }
    }
    int top = BOTTOM + 2;
    for (Tier tier : tiers) {
      top = tier.draw(chart, x, top);
    }
    for (ScoredSegment segment : tiers[0].segments()) {
      if (segment.start() > from && segment.start() < to) {
        chart.line(
            x.at(segment.start()), TOP, x.at(segment.start()), BOTTOM + 2, Chart.ORANGE + "90");
      }
    }
    chart.axisBelow(x, top, " s");
    return chart.finish((int) x.to() + 20, top + 28, "Spectrogram with segments");
  }

  private float[] frame(double seconds) {
    long frame = Math.round((seconds - start) * FrameCutter.FRAMES_PER_SECOND);
    return logs[(int) Math.min(logs.length - 1, frame)];
  }

  private static double mels(double hertz) {
    return Math.log1p(hertz / 700);
  }
}
