package io.github.recognitron.sdk;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a spotter's events compare with the truth. An occurrence is found by the best event with its
 * label whose middle lies in it. Every other event is a false alarm, a repeat too.
 *
 * @param hits the events that found an occurrence
 * @param falseAlarms the other events
 * @param occurrences how many there were to find
 * @param seconds how long the recordings last
 */
public record SpottingScore(
    List<Event> hits, List<Event> falseAlarms, int occurrences, double seconds) {
  /** The score of no recording, to add others to. */
  public static final SpottingScore NONE = new SpottingScore(List.of(), List.of(), 0, 0);

  public SpottingScore {
    Require.that(hits.size() <= occurrences, "there are more hits than occurrences");
    hits = List.copyOf(hits);
    falseAlarms = List.copyOf(falseAlarms);
  }

  /** Scores one recording. Its events and its true occurrences give their times in one unit. */
  public static SpottingScore of(List<Event> events, List<Segment> truth, double seconds) {
    List<Segment> unfound = new ArrayList<>(truth);
    List<Event> hits = new ArrayList<>();
    List<Event> falseAlarms = new ArrayList<>();
    List<Event> bestFirst = new ArrayList<>(events);
    bestFirst.sort(Comparator.comparingDouble(Event::score).reversed());
    for (Event event : bestFirst) {
      double middle = (event.start() + event.end()) / 2;
      boolean hit =
          unfound.stream()
              .filter(
                  s -> s.start() <= middle && middle <= s.end() && s.label().equals(event.label()))
              .findFirst()
              .map(unfound::remove)
              .isPresent();
      (hit ? hits : falseAlarms).add(event);
    }
    return new SpottingScore(hits, falseAlarms, truth.size(), seconds);
  }

  /** Returns the score of these recordings and others together. */
  public SpottingScore plus(SpottingScore other) {
    return new SpottingScore(
        Stream.concat(hits.stream(), other.hits.stream()).toList(),
        Stream.concat(falseAlarms.stream(), other.falseAlarms.stream()).toList(),
        occurrences + other.occurrences,
        seconds + other.seconds);
  }

  /** Returns the score if only the events that reach this threshold had been reported. */
  public SpottingScore at(double threshold) {
    return new SpottingScore(
        hits.stream().filter(event -> event.score() >= threshold).toList(),
        falseAlarms.stream().filter(event -> event.score() >= threshold).toList(),
        occurrences,
        seconds);
  }

  /** Returns the share of the occurrences that were missed, or 0 if there were none. */
  public double missed() {
    return occurrences == 0 ? 0 : 1 - (double) hits.size() / occurrences;
  }

  /** Returns the false alarms an hour. */
  public double falseAlarmsPerHour() {
    return falseAlarms.isEmpty() ? 0 : falseAlarms.size() * 3600 / seconds;
  }

  /** Returns the harmonic mean of precision and recall, or 1 if nothing was there or reported. */
  public double f1() {
    int all = occurrences + hits.size() + falseAlarms.size();
    return all == 0 ? 1 : 2.0 * hits.size() / all;
  }
}
