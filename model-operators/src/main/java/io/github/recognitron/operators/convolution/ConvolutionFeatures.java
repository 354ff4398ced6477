package io.github.recognitron.operators.convolution;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Convolver;
import io.github.recognitron.core.kernel.Kernels;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Features of a time series from many small filters, for a linear classifier. Immutable.
 *
 * <p>The 84 filters are MiniRocket's (Dempster, Schmidt and Webb): nine dilated taps, three of
 * weight 2 and six of weight −1. They run over the series and over its differences. Each gives the
 * share of its responses above each of four thresholds. As in Hydra (the same authors), filters
 * also compete in groups: each gives the square roots of how often it wins, and of what it wins.
 *
 * <p>Series are stretched to one length. If the examples differ in length, differences are taken at
 * a series' own pace instead. Channels should be centred and of about unit size: values are read to
 * 2<sup>−17</sup>, and cut off at ±256. A channel that is constant in the examples is ignored.
 */
public final class ConvolutionFeatures implements FeatureMap<Sequence>, Part {
  /** The number of dilations that gives 10,080 features. */
  public static final int DEFAULT_DILATIONS = 10;

  private static final int MOST_DILATIONS = 1000;

  private final int channels;
  private final int length;
  private final boolean ownPace;
  private final List<FilterGroup> groups;

  /** The groups that look at another view than the group before them. */
  private final BitSet newViews = new BitSet();

  private ConvolutionFeatures(int channels, int length, boolean ownPace, List<FilterGroup> groups) {
    Require.that(
        length >= Convolver.TAPS && length <= Convolver.LONGEST, "a length cannot be %d", length);
    this.channels = channels;
    this.length = length;
    this.ownPace = ownPace;
    this.groups = List.copyOf(groups);
    for (int g = 0; g < groups.size(); g++) {
      View view = groups.get(g).view();
      newViews.set(g, g == 0 || !view.equals(groups.get(g - 1).view()));
      Require.that(
          view.stride() > 0
              && view.step() > 0
              && view.dilation() <= widestDilation()
              && !view.channels().isEmpty()
              && view.channels().stream().allMatch(channel -> channel >= 0 && channel < channels),
          "a filter does not fit the series");
    }
  }

  /**
   * Draws filters and thresholds that suit the examples, by the job's seed.
   *
   * @param dilations at least 2; each gives 1,008 features
   */
  public static ConvolutionFeatures fit(List<Sequence> examples, int dilations, Job job) {
    Require.that(!examples.isEmpty(), "there are no examples to learn from");
    Require.that(
        dilations >= 2 && dilations <= MOST_DILATIONS,
        "there must be 2 to %d dilations, not %d",
        MOST_DILATIONS,
        dilations);
    int channels = examples.get(0).channels();
    examples.forEach(example -> check(example, channels));
    int[] lengths = examples.stream().mapToInt(Sequence::length).sorted().toArray();
    Require.that(lengths[0] > 0, "an example has no frames");
    // The upper quartile shrinks few series, and one very long one does not slow all the others.
    int length =
        Math.max(Convolver.TAPS, Math.min(Convolver.LONGEST, lengths[lengths.length * 3 / 4]));
    boolean ownPace = lengths[0] < lengths[lengths.length - 1];
    return new ConvolutionFeatures(
        channels,
        length,
        ownPace,
        new FilterDraw(examples, length, ownPace, job.seed()).groups(dilations));
  }

  private static void check(Sequence series, int channels) {
    if (series.channels() != channels) {
      throw Require.failure("expected %d channels, but got %d", channels, series.channels());
    }
  }

  private int widestDilation() {
    return (length - 1) / (Convolver.TAPS - 1);
  }

  /** Returns the number of features. */
  public int size() {
    return groups.size() * Convolver.TALLIES;
  }

  /** Returns the number of frames that series are stretched to. */
  public int length() {
    return length;
  }

  /** Returns the channels that any filter looks at, in order. */
  public int[] usedChannels() {
    return groups.stream()
        .flatMap(group -> group.view().channels().stream())
        .mapToInt(channel -> channel)
        .distinct()
        .sorted()
        .toArray();
  }

  @Override
  public float[] features(Sequence series) {
    check(series, channels);
    Signals signals = new Signals(series, length, ownPace);
    Convolver convolver = Kernels.chosen().convolver(signals.longest(), widestDilation());
    int[] tallies = new int[Convolver.TALLIES];
    float[] features = new float[size()];
    for (int g = 0; g < groups.size(); g++) {
      FilterGroup group = groups.get(g);
      View view = group.view();
      int count = signals.length(view);
      if (newViews.get(g)) {
        convolver.load(signals.of(view), count, view.step());
      }
      int margin = FilterGroup.margin(view, group.padded(), count);
      long mostWinnings = (long) FilterGroup.GAIN * signals.peak() * count;
      int shift = Long.SIZE - Long.numberOfLeadingZeros(mostWinnings >> (Integer.SIZE - 1));
      convolver.tally(group.peaks(), group.thresholds(), margin, count - margin, shift, tallies);
      pool(tallies, 1f / (count - 2 * margin), shift, features, g * Convolver.TALLIES);
    }
    return features;
  }

  private static void pool(int[] tallies, float share, int shift, float[] features, int at) {
    for (int k = 0; k < Convolver.WINS; k++) {
      features[at + k] = (float) tallies[k] * share;
    }
    for (int k = Convolver.WINS; k < Convolver.WINNINGS; k++) {
      features[at + k] = (float) Math.sqrt((float) tallies[k] * share);
    }
    float factor = share * (float) (1 << shift) / Signals.UNIT;
    for (int k = Convolver.WINNINGS; k < Convolver.TALLIES; k++) {
      features[at + k] = (float) Math.sqrt((float) tallies[k] * factor);
    }
  }

  @Override
  public String partName() {
    return "convolution-features";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(channels).writeInt(length).writeBoolean(ownPace).writeInt(groups.size());
    groups.forEach(group -> group.save(out));
  }

  /** Reads what {@link #save} wrote. */
  public static ConvolutionFeatures read(PartReader in) {
    int channels = in.readInt();
    int length = in.readInt();
    boolean ownPace = in.readBoolean();
    List<FilterGroup> groups = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      groups.add(FilterGroup.read(in));
    }
    return new ConvolutionFeatures(channels, length, ownPace, groups);
  }
}
