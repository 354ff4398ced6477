package io.github.recognitron.similarity;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.core.kernel.WarpCells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Templates sorted by length and interleaved in groups, to warp a query against a group at once.
 */
final class WarpBank implements FeatureMap<Sequence> {
  private static final int LANES = Kernels.WARP_LANES;

  private static final int ROWS = WarpCells.ROWS;

  /** Far beyond any real value, and still finite when one is taken from it. */
  private static final float OUT_OF_BAND = Float.MAX_VALUE / 2;

  /** A path through a cost that overflowed is longer than this, so a smaller total is right. */
  private static final float MOST_TRUSTED = 1e19f;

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
    WarpCells cells = new WarpCells(longest, warp.surcharge());
    float[][] costs = new float[ROWS][longest * LANES];
    float[] distances = new float[lengths.length];
    for (Group group : groups) {
      group.warp(query, frames, costs, cells);
      for (int lane = 0; lane < group.members.length; lane++) {
        int length = lengths[group.members[lane]];
        float total = cells.totals[length * LANES + lane];
        boolean trusted = total < MOST_TRUSTED || length == 0 || query.length() == 0;
        distances[group.members[lane]] =
            (float)
                (trusted
                    ? warp.scaled(total, query.length(), length)
                    : warp.between(query, group.templates.get(lane)));
      }
    }
    return distances;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Packed(float[] firstChannel, PackedVectors table) {
    static Packed of(List<Sequence> templates, int columns) {
      float[][] byChannel = new float[templates.get(0).channels()][columns * LANES];
      for (int lane = 0; lane < templates.size(); lane++) {
        float[] values = templates.get(lane).toArray();
        for (int c = 0; c < byChannel.length; c++) {
          float[] channel = byChannel[c];
          for (int at = c, cell = lane; at < values.length; at += byChannel.length, cell += LANES) {
            channel[cell] = values[at];
          }
        }
      }
      return new Packed(byChannel[0], Kernels.chosen().pack(byChannel));
    }
  }

  private final class Group {
    final int[] members;
    final int columns;
    final List<Sequence> templates;

    /** Packed at the first use, since a loaded model may never need this bank. */
    private volatile @Nullable Packed packed;

    Group(int[] members, List<Sequence> all) {
      this.members = members;
      this.columns = lengths[members[members.length - 1]];
      this.templates = Arrays.stream(members).mapToObj(all::get).toList();
    }

    private Packed packed() {
      Packed known = packed;
      if (known == null) {
        known = Packed.of(templates, columns);
        packed = known;
      }
      return known;
    }

    void warp(Sequence query, float[][] frames, float[][] costs, WarpCells cells) {
      int length = query.length();
      Arrays.fill(cells.totals, 0, LANES, 0);
      Arrays.fill(cells.totals, LANES, (columns + 1) * LANES, Float.POSITIVE_INFINITY);
      // Rows that go together span all their bands.
      int step = warp.isBanded() ? ROWS / 2 : ROWS;
      for (int top = 0; top < length; top += step) {
        int rows = Math.min(step, length - top);
        int from = warp.firstColumn(top, length, columns);
        int to = warp.endColumn(top + rows - 1, length, columns);
        for (int row = 0; row < rows; row++) {
          query.copyFrame(top + row, frames[row], 0);
        }
        findCosts(frames, rows, from * LANES, to * LANES, costs, cells);
        for (int row = 0; row < rows && warp.isBanded(); row++) {
          int first = warp.firstColumn(top + row, length, columns);
          int end = warp.endColumn(top + row, length, columns);
          Arrays.fill(costs[row], from * LANES, first * LANES, OUT_OF_BAND);
          Arrays.fill(costs[row], end * LANES, to * LANES, OUT_OF_BAND);
        }
        // The first pair is reached as if by a diagonal step, so its surcharge is given back.
        for (int lane = 0; top == 0 && columns > 0 && lane < LANES; lane++) {
          float cost =
              Math.min(Float.MAX_VALUE, Math.abs(cells.values[0][lane] - cells.offsets[0]));
          cells.totals[lane] -= warp.surcharge() * cost;
        }
        Kernels.chosen().warp(cells, rows, from, to);
      }
    }

    private void findCosts(
        float[][] frames, int rows, int start, int end, float[][] costs, WarpCells cells) {
      float[] firstChannel = packed().firstChannel();
      boolean gaps = space.channels() == 1 && distance == FrameDistance.EUCLIDEAN;
      if (!gaps) {
        packed().table().squaredDistances(frames, rows, start, end, costs);
      }
      for (int row = 0; row < rows; row++) {
        cells.offsets[row] = gaps ? frames[row][0] : 0;
        cells.values[row] = gaps && !warp.isBanded() ? firstChannel : costs[row];
        if (gaps && warp.isBanded()) {
          System.arraycopy(firstChannel, start, costs[row], start, end - start);
        } else if (!gaps && distance == FrameDistance.EUCLIDEAN) {
          Kernels.chosen().roots(costs[row], start, end, Float.MAX_VALUE);
        }
      }
    }
  }
}
