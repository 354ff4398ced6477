package io.github.recognitron.examples;

import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.LogReader;
import io.github.recognitron.sdk.ActivityFeed;
import io.github.recognitron.sdk.ActivityRecognizer;
import io.github.recognitron.sdk.Recognizers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Learns activities from a phone's labelled CSV, and follows them in a live feed at another rate.
 * Give it your own log and feed, or nothing, and it makes up both.
 */
public final class FollowActivities {
  private FollowActivities() {}

  /** Runs the example. */
  public static void main(String[] args) throws IOException {
    Path taught = args.length > 0 ? Path.of(args[0]) : record(50, 4, new Random(1));
    Path live = args.length > 1 ? Path.of(args[1]) : record(30, 1, new Random(2));

    ActivityRecognizer model = Recognizers.activities().train(LogFiles.defaults().labelled(taught));
    System.out.println(model.format().describe());

    ActivityFeed feed =
        model.feed(s -> System.out.println(s.label() + " until " + Math.round(s.end()) + " s"));
    // On a phone, the sensor's callback calls feed.accept(event.timestamp / 1e9, x, y, z) itself.
    try (LogReader rows = LogFiles.defaults().following(model.format()).open(live)) {
      rows.readAll(feed);
    }
    feed.flush();
  }

  /** Stands in for a phone: some rounds of standing, walking and running, ten seconds each. */
  private static Path record(int rate, int rounds, Random random) throws IOException {
    List<String> lines = new ArrayList<>(List.of("timestamp,x,y,z,label"));
    for (int row = 0; row < 30 * rounds * rate; row++) {
      double seconds = (double) row / rate;
      int pace = (int) (seconds / 10) % 3;
      double bounce = pace * Math.sin(2 * Math.PI * (1 + pace * 0.8) * seconds);
      lines.add(
          String.format(
              Locale.ROOT,
              "%d,%.3f,%.3f,%.3f,%s",
              1_700_000_000_000L + Math.round(1000 * seconds),
              0.3 * bounce + 0.1 * random.nextGaussian(),
              0.1 * random.nextGaussian(),
              9.8 + 2 * bounce + 0.1 * random.nextGaussian(),
              List.of("standing", "walking", "running").get(pace)));
    }
    Path file = Files.createTempFile("phone", ".csv");
    file.toFile().deleteOnExit();
    return Files.write(file, lines);
  }
}
