package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.operators.picture.Canvas;
import io.github.recognitron.operators.picture.Thumbnail;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Labels whole pictures, grey or colour and of any size: glyphs, digits, faces or parts on a bench.
 * Noise and what hides part of a picture are found, and filled in from the examples.
 *
 * <p>A pattern is the picture on a small {@link Canvas}, with a {@link ConstantCoordinate} so that
 * T loses nothing. The SM comes from {@link PictureScorer}.
 */
public final class ImageRecognizer extends Teachable<Picture, Thumbnail, float[], ImageRecognizer> {
  private final Canvas canvas;

  private ImageRecognizer(
      Assembly<float[]> assembly, List<Example<Thumbnail>> kept, Canvas canvas) {
    super(assembly, kept);
    this.canvas = canvas;
  }

  static ImageRecognizer train(
      List<Example<Picture>> examples, Pipeline<float[]> pipeline, Job job) {
    Canvas canvas = Canvas.fit(TrainingSet.of(examples).inputs());
    List<Example<Thumbnail>> kept = kept(examples, canvas::thumbnail, job);
    Assembly<float[]> assembly =
        pipeline
            .namingOddExamples()
            .fit(
                canvas.space(),
                ConstantCoordinate.OPERATOR,
                TrainingSet.of(kept).map(canvas::encode, job),
                new PictureScorer(canvas.space()),
                job);
    return new ImageRecognizer(assembly, kept, canvas);
  }

  @Override
  public float[] encode(Picture picture) {
    return canvas.encode(picture);
  }

  @Override
  protected Optional<ReversibleEncoder<Picture, float[]>> reversibleEncoder() {
    return Optional.of(canvas);
  }

  /** Recognises a picture of which some pixels, numbered row by row, are known to be hidden. */
  public Recognition<float[]> recognizeHidden(Picture picture, BitSet hidden) {
    return recognize(picture, canvas.covering(picture, hidden));
  }

  /** Returns the encoder, whose space gives the size that pictures are compared at. */
  public Canvas canvas() {
    return canvas;
  }

  @Override
  Thumbnail keep(Picture picture) {
    return canvas.keep(picture);
  }

  @Override
  float[] encodeKept(Thumbnail thumbnail) {
    return canvas.encode(thumbnail);
  }

  /** The canvas stays, but takes on colour if a new example has it. */
  @Override
  ImageRecognizer retrain(List<Example<Thumbnail>> examples, Job job) {
    return train(
        examples.stream().map(e -> e.<Picture>withInput(e.input())).toList(),
        assembly().pipeline(),
        job);
  }

  /** The distance is the root mean square difference of the pixels on the canvas. */
  @Override
  protected List<Match> nearest(float[] model, int count) {
    float[] distances = new float[kept().size()];
    for (int i = 0; i < distances.length; i++) {
      float[] example = encodeKept(kept().get(i).input());
      double squares = 0;
      for (int k = 0; k < model.length; k++) {
        squares += (model[k] - example[k]) * (model[k] - example[k]);
      }
      distances[i] = (float) Math.sqrt(squares / (model.length - 1));
    }
    return matches(distances, count, i -> List.of());
  }

  @Override
  public ImageRecognizer withRefusalRate(double share) {
    return new ImageRecognizer(assembly().withRefusalRate(share), kept(), canvas);
  }

  @Override
  public String partName() {
    return "images";
  }

  @Override
  public void save(PartWriter out) {
    saveShared(out);
    out.write(canvas);
  }

  static ImageRecognizer read(PartReader in) {
    return new ImageRecognizer(
        Assembly.read(in), readKept(in, Thumbnail.class), in.read(Canvas.class));
  }
}
