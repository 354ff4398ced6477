package io.github.recognitron.similarity;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.FrameTable;
import io.github.recognitron.core.kernel.Kernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Templates sorted by length and interleaved in groups, to warp a query against a group at once.
 */
final class WarpBank implements FeatureMap<Sequence> {
  private static final int LANES = Kernels.WARP_LANES;

  /** So many rows of costs are made at a time, few enough to stay in the cache. */
  private static final int ROWS = 4;

  private final TimeWarp warp;
  private final FrameDistance distance;
  private final SequenceSpace space;
  private final int[] lengths;
  private final List<Group> groups = new ArrayList<>();

  WarpBank(TimeWarp warp, FrameDistance distance, List<Sequence> templates) {
    this.warp = warp;
    this.distance = distance;
    this.space = new SequenceSpace(templates.get(0).channels());
    this.lengths = templates.stream().mapToInt(Sequence::length).toArray();
    templates.forEach(space::check);
    int[] order =
        IntStream.range(0, lengths.length)
            .boxed()
            .sorted(Comparator.comparingInt(t -> lengths[t]))
            .mapToInt(t -> t)
            .toArray();
    for (int from = 0, to = 0; from < order.length; from = to) {
      while (to < order.length
          && to - from < LANES
          && canShare(lengths[order[from]], lengths[order[to]])) {
        to++;
      }
      groups.add(new Group(Arrays.copyOfRange(order, from, to), templates));
    }
  }

  /** A band's shape depends on the length, so its lanes must be equally long. */
  private boolean canShare(int shortest, int length) {
    return length == shortest || !warp.isBanded();
  }

  @Override
  public float[] features(Sequence query) {
    space.check(query);
    int longest = groups.get(groups.size() - 1).columns;
    float[][] frames = new float[ROWS][space.channels()];
    float[][] costs = new float[ROWS][longest * LANES];
    float[] totals = new float[(longest + 1) * LANES];
    float[] distances = new float[lengths.length];
    for (Group group : groups) {
      group.warp(query, frames, costs, totals);
      for (int lane = 0; lane < group.members.length; lane++) {
        int length = lengths[group.members[lane]];
        distances[group.members[lane]] =
            (float) warp.scaled(totals[length * LANES + lane], query.length(), length);
      }
    }
    return distances;
  }

  private final class Group {
    final int[] members;
    final int columns;
    private final float[] firstChannel;
    private final FrameTable table;

    Group(int[] members, List<Sequence> templates) {
      this.members = members;
      this.columns = lengths[members[members.length - 1]];
      float[][] byChannel = new float[space.channels()][Math.multiplyExact(columns, LANES)];
      for (int lane = 0; lane < members.length; lane++) {
        float[] values = templates.get(members[lane]).toArray();
        for (int c = 0; c < byChannel.length; c++) {
          float[] channel = byChannel[c];
          for (int t = 0; t < lengths[members[lane]]; t++) {
            channel[t * LANES + lane] = values[t * byChannel.length + c];
          }
        }
      }
      this.firstChannel = byChannel[0];
      this.table = Kernels.chosen().packFrames(byChannel);
    }

    void warp(Sequence query, float[][] frames, float[][] costs, float[] totals) {
      int length = query.length();
      Arrays.fill(totals, 0, LANES, 0);
      Arrays.fill(totals, LANES, (columns + 1) * LANES, Float.POSITIVE_INFINITY);
      for (int top = 0; top < length; top += ROWS) {
        int rows = Math.min(ROWS, length - top);
        int from = warp.firstColumn(top, length, columns);
        int to = warp.endColumn(top + rows - 1, length, columns);
        for (int row = 0; row < rows; row++) {
          query.copyFrame(top + row, frames[row], 0);
        }
        findCosts(frames, rows, costs, from * LANES, to * LANES);
        for (int row = 0; row < rows && warp.isBanded(); row++) {
          Arrays.fill(
              costs[row],
              from * LANES,
              warp.firstColumn(top + row, length, columns) * LANES,
              Float.MAX_VALUE);
          Arrays.fill(
              costs[row],
              warp.endColumn(top + row, length, columns) * LANES,
              to * LANES,
              Float.MAX_VALUE);
        }
        // The first pair is reached as if by a diagonal step, but counts once.
        for (int lane = 0; top == 0 && columns > 0 && lane < LANES; lane++) {
          costs[0][lane] /= 1 + warp.surcharge();
        }
        Kernels.chosen().warp(costs, rows, warp.surcharge(), totals, from, to);
      }
    }

    private void findCosts(float[][] frames, int rows, float[][] costs, int start, int end) {
      if (space.channels() > 1) {
        table.squaredDistances(frames, rows, costs);
      }
      for (int row = 0; row < rows; row++) {
        if (space.channels() > 1) {
          if (distance == FrameDistance.EUCLIDEAN) {
            takeRoots(costs[row], start, end);
          }
        } else if (distance == FrameDistance.EUCLIDEAN) {
          gaps(frames[row][0], firstChannel, costs[row], start, end);
        } else {
          squaredGaps(frames[row][0], firstChannel, costs[row], start, end);
        }
      }
    }
  }

  private static void takeRoots(float[] costs, int start, int end) {
    for (int i = start; i < end; i++) {
      costs[i] = (float) Math.sqrt(costs[i]);
    }
  }

  private static void gaps(float value, float[] others, float[] costs, int start, int end) {
    for (int i = start; i < end; i++) {
      costs[i] = Math.abs(value - others[i]);
    }
  }

  private static void squaredGaps(float value, float[] others, float[] costs, int start, int end) {
    for (int i = start; i < end; i++) {
      costs[i] = (value - others[i]) * (value - others[i]);
    }
  }
}
