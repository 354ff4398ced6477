package io.github.recognitron.similarity.scoring;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/** Lets stored examples vote for their categories. */
record NeighbourDiscriminant<P>(Neighbours<P> neighbours, Vote vote)
    implements Discriminant<P>, Part {
  @Override
  public Scores score(P model, CategorySet among) {
    return neighbours.score(neighbours.distances(model), vote);
  }

  @Override
  public String partName() {
    return "neighbour-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    neighbours.save(out);
    out.write(vote);
  }
}
