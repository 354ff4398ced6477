package io.github.recognitron.recall.memory;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The examples that recall restores damaged patterns from, and what they show of clean ones.
 * Immutable.
 */
public final class Memory implements Part {
  /** Examples are stored up to so many values in all, which bounds the time of a stage. */
  private static final int MOST_VALUES = 1 << 22;

  private static final int MOST_EXAMPLES = 20_000;

  /** Ranges are cheap to find, so they come from so many times more examples than are stored. */
  private static final int SURVEYED = 4;

  /** So many examples are judged by the others, and this share of them counts as clean. */
  private static final int HELD_OUT = 60;

  private static final double CLEAN = 0.96;

  /** A row with a larger share of wild cells is of another kind, and is judged as it is. */
  private static final double MOST_WILD = 1.0 / 6;

  /** So many examples show the texture. */
  private static final int FELT = 500;

  private final Store store;
  private final Bounds bounds;
  private final Texture texture;
  private final double cleanLoss;
  private final double cleanMisfit;

  private Memory(
      Store store, Bounds bounds, Texture texture, double cleanLoss, double cleanMisfit) {
    Require.that(bounds.channels() == store.channels(), "the memory's channels do not pair up");
    this.store = store;
    this.bounds = bounds;
    this.texture = texture;
    this.cleanLoss = cleanLoss;
    this.cleanMisfit = cleanMisfit;
  }

  /**
   * Remembers the examples, or an even share of each category's if they are very many.
   *
   * @param models the models Tφ of the examples
   * @param heldOut the scores of held-out examples, whose misfits say which inputs are in doubt
   */
  public static <P> Memory of(
      DivisibleSpace<P> space, TrainingSet<P> models, List<Scores> heldOut, Job job) {
    double size = models.inputs().stream().mapToInt(p -> space.grid(p).size()).average().orElse(1);
    double share = Math.min(MOST_EXAMPLES, MOST_VALUES / size) / models.size();
    List<Integer> stored =
        models.byCategory().stream()
            .flatMap(own -> Lists.spread(own, (int) Math.ceil(share * own.size())).stream())
            .filter(i -> space.grid(models.input(i)).size() > 0)
            .toList();
    List<Sheet> sheets = stored.stream().map(i -> Sheet.of(space, models.input(i))).toList();
    Store store = Store.of(sheets, stored.stream().mapToInt(models::category).toArray());
    List<P> surveyed = Lists.spread(models.inputs(), SURVEYED * stored.size());
    Bounds bounds =
        Bounds.of(Lists.computed(surveyed.size(), i -> Sheet.of(space, surveyed.get(i))));
    Texture texture = Texture.of(Lists.spread(sheets, FELT), bounds);
    Memory untried = new Memory(store, bounds, texture, 0, 0);
    List<Integer> tried = Lists.spread(stored.size(), sheets.get(0).hasNeighbours() ? HELD_OUT : 1);
    List<Double> losses =
        job.map(
            tried.size(),
            k -> {
              int group = models.group(stored.get(tried.get(k)));
              Draft first = Draft.first(untried, sheets.get(tried.get(k)), new BitSet(), false);
              // With nothing to compare an example with, nothing shows what is clean.
              return first
                  .next(other -> models.group(stored.get(other)) != group)
                  .map(Draft::lost)
                  .orElse(1.0);
            });
    double[] misfits = heldOut.stream().mapToDouble(Scores::misfit).sorted().toArray();
    return new Memory(
        store,
        bounds,
        texture,
        losses.stream().sorted().toList().get((int) (CLEAN * (losses.size() - 1))),
        misfits.length == 0 ? Double.POSITIVE_INFINITY : misfits[(int) (CLEAN * misfits.length)]);
  }

  /**
   * Returns the draft that restoration starts from, or nothing if there is no sign of damage.
   *
   * @param missing the values that only stand in for missing ones
   * @param misfit what the scorer made of the model as it is
   */
  public <P> Optional<Draft> open(DivisibleSpace<P> space, P model, BitSet missing, double misfit) {
    Sheet given = Sheet.of(space, model);
    Require.that(
        given.grid().channels() == bounds.channels(),
        "the memory has %d channels, not %d",
        bounds.channels(),
        given.grid().channels());
    Require.that(
        missing.length() <= given.size(),
        "value %d is marked as missing, but there are only %d",
        missing.length(),
        given.size());
    Sheet input = given.bridged(missing);
    BitSet barred = bounds.suspects(input);
    barred.andNot(missing);
    if (!input.hasNeighbours() && barred.cardinality() > MOST_WILD * input.size()) {
      barred.clear();
    }
    barred.or(missing);
    boolean noisy = false;
    if (input.hasNeighbours()) {
      float[] roughness = Texture.roughness(input);
      barred.or(texture.spikes(roughness, bounds));
      // A sensor that has failed outright has seldom failed only there.
      noisy = texture.isNoisy(roughness, bounds) || (!barred.equals(missing) && !input.isPicture());
    }
    boolean doubted = noisy || (input.hasNeighbours() && misfit > cleanMisfit);
    return doubted || !barred.isEmpty()
        ? Optional.of(Draft.first(this, input, barred, noisy))
        : Optional.empty();
  }

  /**
   * Returns other starts for a picture that still fits badly. In each, a square of it is missing.
   */
  public <P> List<Draft> guesses(DivisibleSpace<P> space, P model, double misfit) {
    if (!(misfit > cleanMisfit) || space.grid(model).height() == 1) {
      return List.of();
    }
    Sheet input = Sheet.of(space, model);
    float[] whole = input.onesBut(new BitSet());
    float[][] judges =
        store.on(input.grid(), store.nearest(input, whole, any -> true, Holes.JUDGES));
    Level.match(judges, input.values(), whole);
    return Holes.likeliest(input, judges).stream()
        .map(hole -> Draft.first(this, input, hole, false))
        .toList();
  }

  Store store() {
    return store;
  }

  Texture texture() {
    return texture;
  }

  Bounds bounds() {
    return bounds;
  }

  /** Returns the share of a clean example that may be distrusted, as held-out ones showed. */
  double cleanLoss() {
    return cleanLoss;
  }

  @Override
  public String partName() {
    return "memory";
  }

  @Override
  public void save(PartWriter out) {
    store.save(out);
    bounds.save(out);
    texture.save(out);
    out.writeDouble(cleanLoss).writeDouble(cleanMisfit);
  }

  /** Reads what {@link #save} wrote. */
  public static Memory read(PartReader in) {
    return new Memory(
        Store.read(in), Bounds.read(in), Texture.read(in), in.readDouble(), in.readDouble());
  }
}
