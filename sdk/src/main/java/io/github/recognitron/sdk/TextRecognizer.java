package io.github.recognitron.sdk;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.trees.compression.Document;
import java.util.List;

/**
 * Tells texts apart by compression, with no features and in any script. A text belongs to the label
 * whose examples help most to compress it.
 *
 * <p>The model holds its training texts, and each input is compressed after all of them, so the
 * time for one grows with their total size.
 */
public final class TextRecognizer extends Classifier<String, Document> {
  private final TextPools pools;

  TextRecognizer(Assembly<Document> assembly, TextPools pools) {
    super(assembly);
    Require.that(pools.categories() == labels().size(), "the texts and the labels do not pair up");
    this.pools = pools;
  }

  @Override
  public Document encode(String input) {
    return Document.ofText(input);
  }

  @Override
  protected List<Match> nearest(Document model, int count) {
    return pools.nearest(model, count, labels());
  }

  @Override
  public TextRecognizer withRefusalRate(double share) {
    return new TextRecognizer(assembly().withRefusalRate(share), pools);
  }

  @Override
  public String partName() {
    return "texts";
  }

  @Override
  public void save(PartWriter out) {
    assembly().save(out);
    out.write(pools);
  }

  static TextRecognizer read(PartReader in) {
    return new TextRecognizer(Assembly.read(in), in.read(TextPools.class));
  }
}
