/** Similarity measures, distances and retrieval. */
@SuppressWarnings("requires-automatic")
module io.github.recognitron.similarity {
  requires transitive io.github.recognitron.core;
  requires commons.math3;
  requires ejml.core;
  requires ejml.ddense;

  exports io.github.recognitron.similarity;
  exports io.github.recognitron.similarity.picture;
  exports io.github.recognitron.similarity.scoring;
  exports io.github.recognitron.similarity.series;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.similarity.SimilarityParts;
}
