package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.sparse.SparseNeighbours;
import io.github.recognitron.core.DiscreteSpace;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.text.NGrams;
import io.github.recognitron.operators.text.SharedPassages;
import io.github.recognitron.trees.compression.Document;
import io.github.recognitron.trees.compression.TextPools;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Labels texts in any script, by their n-grams or by compression: see {@link TextScorers}. The
 * model holds training texts, to name those nearest to an input.
 */
public final class TextRecognizer extends Classifier<String, Document> {
  /** About so many texts are kept to explain results by. */
  private static final int MOST_KEPT = 2000;

  /** The compression distance says little of texts shorter than this, and is slow among many. */
  private static final int SHORT = 1000;

  private static final int MANY = 300;

  private final TextPools pools;

  /** Made at first use, as only explanations need it. */
  private volatile @Nullable SparseNeighbours neighbours;

  private TextRecognizer(Assembly<Document> assembly, TextPools pools) {
    super(assembly);
    Require.that(pools.categories() == labels().size(), "the texts and the labels do not pair up");
    this.pools = pools;
  }

  static TextRecognizer train(
      List<Example<String>> examples, Pipeline<Document> pipeline, Job job) {
    TrainingSet<String> texts = TrainingSet.of(examples);
    TrainingSet<Document> documents =
        texts.withGroupsJoined(SharedPassages.sources(texts, job)).map(TextRecognizer::filled, job);
    return new TextRecognizer(
        pipeline.fit(
            new DiscreteSpace<>(Document.ofText("")),
            new IdentityOperator<>(),
            documents,
            TextScorers.validated(),
            job),
        TextPools.of(documents, MOST_KEPT));
  }

  private static Document filled(String text) {
    Document document = Document.ofText(text);
    Require.that(document.length() > 0, "the text is empty");
    return document;
  }

  @Override
  public Document encode(String input) {
    return Document.ofText(input);
  }

  @Override
  protected List<Match> nearest(Document model, int count) {
    List<Example<Document>> kept = pools.examples(labels());
    if (kept.size() <= MANY && kept.stream().anyMatch(text -> text.input().length() >= SHORT)) {
      return Match.nearest(kept, pools.distances(model), count);
    }
    SparseNeighbours known = neighbours;
    if (known == null) {
      known = new SparseNeighbours(kept.stream().map(e -> NGrams.count(e.input().text())).toList());
      neighbours = known;
    }
    return Match.nearest(kept, known.distances(NGrams.count(model.text())), count);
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
