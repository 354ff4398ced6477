package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.testkit.Axioms;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** Checks that every kind of recogniser shares. */
final class Models {
  private Models() {}

  static <P> Axioms<P> axioms(RecallEngine<P> engine, List<P> samples) {
    return Axioms.of(engine.space(), engine.operator(), samples)
        .withSimilarity(engine.similarity())
        .withClassifier(engine.classifier())
        .withSelector(engine.selector());
  }

  static byte[] bytes(Part model) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ModelFile.save(model, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** Saves and loads a model, and checks that nothing was lost on the way. */
  static <M extends Part> M reloaded(M model, Class<? super M> type) throws IOException {
    M loaded = ModelFile.load(new ByteArrayInputStream(bytes(model)), type);
    assertThat(Arrays.mismatch(bytes(loaded), bytes(model))).isEqualTo(-1);
    return loaded;
  }
}
