package io.github.recognitron.sdk;

import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Optional;

/** The classifier that {@link ClassifierTrainer#of} makes around its user's encoder. */
final class EncodingClassifier<I, P> extends Classifier<I, P> {
  private final Encoder<I, P> encoder;

  EncodingClassifier(Assembly<P> assembly, Encoder<I, P> encoder) {
    super(assembly);
    this.encoder = encoder;
  }

  @Override
  public P encode(I input) {
    return encoder.encode(input);
  }

  @Override
  protected Optional<ReversibleEncoder<I, P>> reversibleEncoder() {
    return encoder instanceof ReversibleEncoder<I, P> reversible
        ? Optional.of(reversible)
        : Optional.empty();
  }

  @Override
  public Classifier<I, P> withRefusalRate(double share) {
    return new EncodingClassifier<>(assembly().withRefusalRate(share), encoder);
  }

  @Override
  public String partName() {
    return "classifier";
  }

  @Override
  public void save(PartWriter out) {
    assembly().save(out);
    out.write(encoder);
  }

  static EncodingClassifier<Object, Object> read(PartReader in) {
    return new EncodingClassifier<Object, Object>(Assembly.read(in), in.read(Encoder.class));
  }
}
