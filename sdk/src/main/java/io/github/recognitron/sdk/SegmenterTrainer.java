package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.frames.FoldNets;
import io.github.recognitron.classifiers.frames.FrameMisfit;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.operators.PeakOperator;
import io.github.recognitron.recall.ContextStage;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.recall.SureExamples;
import io.github.recognitron.recall.segments.FrameStates;
import io.github.recognitron.recall.segments.OrderStage;
import io.github.recognitron.recall.segments.OrderTrial;
import io.github.recognitron.recall.segments.Segmenter;
import io.github.recognitron.recall.segments.Take;
import io.github.recognitron.recall.segments.TakeFolds;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/**
 * Trains a {@link Segmenter} on frames of any kind. Several nets each learn all the folds but one.
 * Their mean is the first stage, and what each makes of the fold that it never saw trains the
 * second. Held-out evidence of both then weighs the order stage, and calibrates the segments.
 *
 * @param frameNet its passes are over the recordings, however many copies of them there are
 * @param contextOffsets where a frame's neighbours are, in frames
 * @param weighings the ways to weigh the order stage, of which the best is kept
 * @param lag the frames that the order stage will wait for
 */
record SegmenterTrainer(
    int folds,
    NetTrainer frameNet,
    NetTrainer contextNet,
    List<Integer> contextOffsets,
    List<OrderStage.Weights> weighings,
    int lag) {
  private static final int CONTEXT_NETS = 2;
  private static final int FOLD_FRAMES = 300;

  /** Up to so many frames are each learned in full; more need fewer passes. */
  private static final double FULL_EFFORT_FRAMES = 60_000;

  private static final double LEAST_EFFORT = 0.25;

  /** Equal thirds are only a guess at a label's states; quick nets find where they change. */
  static void realign(
      NetTrainer trainer,
      FeatureMap<float[]> features,
      FrameStates states,
      List<Take> takes,
      Job job) {
    Discriminant<float[]> net =
        new FoldNets.Frames(features, patterns(takes), truth(takes), states.count())
            .learn(paced(trainer, states, takes), 2, frame -> -1, "finding the states", job)
            .mean();
    CategorySet all = CategorySet.all(states.count());
    for (Take take : takes) {
      FrameStates.realign(
          take.states(),
          job.mapBlocks(
              take.patterns(),
              FOLD_FRAMES,
              block -> net.scoreAll(block, Collections.nCopies(block.size(), all))));
    }
  }

  /** Learns from takes: first each recording as it is, then any altered copies. */
  <T extends ModelOperator<float[]> & FeatureMap<float[]>> Segmenter train(
      T operator, FrameStates states, List<Take> takes, Job job) {
    List<Take> originals = originals(takes);
    List<int[]> foldsOf = takes.stream().map(folds(takes)::of).toList();
    int[] fold = foldsOf.stream().flatMapToInt(Arrays::stream).toArray();
    int[] truth = truth(takes);
    FoldNets.Frames frames = new FoldNets.Frames(operator, patterns(takes), truth, states.count());
    FoldNets first =
        frames.learn(
            paced(frameNet, states, takes), folds, i -> fold[i], "learning the frames", job);

    double[] counts = states.counts(truth(originals));
    ContextStage context =
        ContextStage.of(
            MathArrays.normalizeArray(counts, 1),
            FrameStates.PER_LABEL,
            contextOffsets.stream().mapToInt(Integer::intValue).toArray());
    Job.Step checking = job.begin("labelling held-out frames", takes.size());
    List<List<float[]>> contexts =
        job.map(
            takes.size(),
            t -> {
              var heard = first.heldOut(takes.get(t).patterns(), i -> foldsOf.get(t)[i]);
              checking.advance(1);
              return context.patterns(heard);
            });
    FoldNets.Frames inContext =
        new FoldNets.Frames(PeakOperator.OPERATOR, Lists.joined(contexts), truth, states.count());
    NetTrainer second = paced(contextNet, states, takes);
    FoldNets contextNets =
        inContext.learn(second, CONTEXT_NETS, i -> -1, "learning from context", job);
    FoldNets halves =
        inContext.learn(
            second.withPasses(second.passes() / 2), 2, i -> fold[i] % 2, "calibrating", job);

    int judged = (int) Math.ceil(originals.size() * FULL_EFFORT_FRAMES / truth(originals).length);
    List<Take> sample = Lists.spread(originals, judged);
    List<List<double[]>> evidence =
        job.map(
            sample.size(),
            k -> {
              int t = sample.get(k).recording();
              var own = first.heldOut(takes.get(t).patterns(), i -> foldsOf.get(t)[i]);
              var again = halves.heldOut(contexts.get(t), i -> foldsOf.get(t)[i] % 2);
              return Lists.computed(own.size(), i -> Segmenter.together(own.get(i), again.get(i)));
            });
    OrderStage counted =
        OrderStage.fit(originals.stream().map(Take::states).toList(), states.labels().size());
    OrderTrial best =
        Collections.min(
            job.map(
                weighings.size(),
                w -> OrderTrial.of(counted.withWeights(weighings.get(w)), lag, sample, evidence)),
            Comparator.comparingLong(OrderTrial::wrong));

    // A context pattern starts with the frame's own held-out similarities.
    double[] sureness =
        IntStream.range(0, truth(originals).length)
            .mapToDouble(i -> truth[i] < 0 ? 0 : inContext.patterns().get(i)[truth[i]])
            .toArray();
    return new Segmenter(
        engine(operator, frames, first, states, counts, sureness),
        context,
        engine(PeakOperator.OPERATOR, inContext, contextNets, states, counts, sureness),
        best.order(),
        best.odds());
  }

  /** Learns which frames are usual for each label, by so many of their first values. */
  FrameMisfit misfit(List<Take> takes, int size) {
    return FrameMisfit.fit(
        patterns(takes),
        size,
        Arrays.stream(truth(takes)).map(s -> s < 0 ? s : FrameStates.labelOf(s)).toArray(),
        takes.stream().map(folds(takes)::of).flatMapToInt(Arrays::stream).toArray(),
        truth(originals(takes)).length);
  }

  private TakeFolds folds(List<Take> takes) {
    return TakeFolds.of(originals(takes), folds, FOLD_FRAMES);
  }

  private static RecallEngine<float[]> engine(
      ModelOperator<float[]> operator,
      FoldNets.Frames frames,
      FoldNets nets,
      FrameStates states,
      double[] counts,
      double[] sureness) {
    VectorSpace space = new VectorSpace(frames.patterns().get(0).length);
    int[] truth = Arrays.copyOf(frames.truth(), sureness.length);
    List<float[]> prototypes =
        SureExamples.choose(
            space, operator, frames.patterns(), truth, states.count(), i -> sureness[i]);
    SimilarityMeasure<float[]> measure =
        DiscriminantSimilarity.softmax(
            space, operator, Categories.of(states.names(), prototypes, counts), nets.mean(), 1);
    return RecallEngine.of(
        space, operator, measure, new SimilarityCut<>(measure, Segmenter.LEAST_SIMILARITY));
  }

  private static NetTrainer paced(NetTrainer trainer, FrameStates states, List<Take> takes) {
    List<Take> originals = originals(takes);
    double frames = Arrays.stream(states.counts(truth(originals))).sum();
    double effort = Math.max(LEAST_EFFORT, Math.min(1, Math.pow(FULL_EFFORT_FRAMES / frames, 0.7)));
    return trainer.withPasses(trainer.passes() * effort * originals.size() / takes.size());
  }

  private static List<Take> originals(List<Take> takes) {
    return takes.subList(0, takes.get(takes.size() - 1).recording() + 1);
  }

  private static List<float[]> patterns(List<Take> takes) {
    return Lists.joined(takes.stream().map(Take::patterns).toList());
  }

  private static int[] truth(List<Take> takes) {
    return takes.stream().flatMapToInt(take -> Arrays.stream(take.states())).toArray();
  }
}
