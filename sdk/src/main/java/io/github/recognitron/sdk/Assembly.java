package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.Typicality;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.recall.RecallEngine;
import java.util.List;

/**
 * What a {@link Pipeline} makes: all of a {@link Classifier} but its encoder.
 *
 * @param pipeline the choices that it was made with, for training it again
 * @param notes what training found that its user should know
 * @param <P> the type of pattern
 */
public record Assembly<P>(
    RecallEngine<P> engine,
    Calibration calibration,
    Typicality typicality,
    Pipeline<P> pipeline,
    List<String> notes) {
  public Assembly {
    notes = List.copyOf(notes);
  }

  /** Returns this assembly calling another share of real inputs unknown. */
  public Assembly<P> withRefusalRate(double share) {
    return new Assembly<>(
        engine.withMisfitLimit(typicality.limit(share)),
        calibration,
        typicality,
        pipeline.withRefusalRate(share),
        notes);
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(engine).write(calibration).writeList(notes);
    typicality.save(out);
    pipeline.save(out);
  }

  /** Reads what {@link #save} wrote. Format 1 kept a limit of misfit, and no held-out misfits. */
  public static <P> Assembly<P> read(PartReader in) {
    RecallEngine<P> engine = in.read(RecallEngine.class);
    Calibration calibration = in.read(Calibration.class);
    List<String> notes = in.readList(String.class);
    return in.version() < 2
        ? new Assembly<>(
            engine,
            calibration,
            Typicality.ofLimit(engine.misfitLimit()),
            Pipeline.defaults(),
            notes)
        : new Assembly<>(engine, calibration, Typicality.read(in), Pipeline.read(in), notes);
  }
}
