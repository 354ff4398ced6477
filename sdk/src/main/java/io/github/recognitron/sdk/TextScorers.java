package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.sparse.SparseScorer;
import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.operators.text.NGrams;
import io.github.recognitron.trees.compression.CompressionScorer;
import io.github.recognitron.trees.compression.Document;

/** The scorers of texts, for {@code Recognizers.texts().withScorer(..)}. */
public final class TextScorers {
  private TextScorers() {}

  /** A linear machine over runs of characters, words and pairs of words. It is fast at any size. */
  public static Scorer<Document> ngrams() {
    return new SparseScorer<>(new Counter());
  }

  /** How well each label's examples help to compress a text. It suits few, long examples. */
  public static Scorer<Document> compression() {
    return new CompressionScorer();
  }

  /** The default: n-grams, unless the examples are few and compression validates better. */
  public static Scorer<Document> validated() {
    return new CompressionScorer().challenging(ngrams());
  }

  record Counter() implements Encoder<Document, SparseVector>, Part {
    @Override
    public SparseVector encode(Document document) {
      return NGrams.count(document.text());
    }

    @Override
    public String partName() {
      return "text-ngrams";
    }

    @Override
    public void save(PartWriter out) {}
  }
}
