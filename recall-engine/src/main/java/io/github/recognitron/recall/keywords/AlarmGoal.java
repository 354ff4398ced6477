package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.machine.FalseAlarms;
import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Sets a keyword's threshold from held-out fits.
 *
 * @param perHour the word's false alarms in an hour of speech, or infinity for the default: about
 *     one, and fewer where the takes leave room
 * @param ordinaryHours how long the ordinary speech lasts
 * @param backgroundHours how long the background lasted
 */
public record AlarmGoal(double perHour, double ordinaryHours, double backgroundHours) {
  private static final int TAIL = 100;

  /**
   * Alarms become rarer by a factor of e with so much more fit. This is about the same for every
   * word, and the few highest fits of one word would give it less surely.
   */
  private static final double TAIL_SCALE = 0.03;

  /** Takes usually fit so much better than the threshold, which follows part of any difference. */
  private static final double USUAL_ROOM = 0.12;

  private static final double FOLLOWED = 0.2;
  private static final double MOST_ROOM = 0.2;
  private static final double ABOVE_BACKGROUND = 0.02;

  public AlarmGoal {
    Require.that(
        perHour > 0 && ordinaryHours > 0 && backgroundHours >= 0,
        "rates and durations must be positive");
  }

  double threshold(double[] takes, double[] ordinary, double[] background) {
    if (Double.isFinite(perHour)) {
      // Some talkers set off twice the usual alarms.
      double aim = perHour / 2;
      double forSpeech =
          Math.max(atRate(ordinary, aim), FalseAlarms.threshold(ordinary, aim * ordinaryHours));
      return Math.max(forSpeech, above(background, perHour));
    }
    double once = atRate(ordinary, 1);
    double usual = takes.length == 0 ? once + USUAL_ROOM : StatUtils.percentile(takes, 50);
    double forSpeech = Math.max(once + FOLLOWED * (usual - USUAL_ROOM - once), usual - MOST_ROOM);
    return Math.max(forSpeech, Math.min(above(background, 1), usual - ABOVE_BACKGROUND));
  }

  /** The mean of an exponential tail lies one scale above its base. */
  private double atRate(double[] fits, double rate) {
    double[] highest = Arrays.stream(fits).sorted().skip(Math.max(0, fits.length - TAIL)).toArray();
    return highest.length == 0
        ? 0
        : StatUtils.mean(highest)
            + TAIL_SCALE * (Math.log(highest.length / (rate * ordinaryHours)) - 1);
  }

  /** Returns a fit that no more of the background's sounds reach than this rate allows. */
  private double above(double[] fits, double rate) {
    double allowed = rate * backgroundHours;
    return allowed >= fits.length
        ? 0
        : Arrays.stream(fits).sorted().toArray()[fits.length - 1 - (int) allowed]
            + ABOVE_BACKGROUND;
  }
}
