package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Optional;

/** The two built-in selections. */
enum StandardSelection implements Selection, Part {
  GUIDED {
    @Override
    public CategorySet narrow(Similarities evidence, CategorySet candidates) {
      double average = candidates.stream().mapToDouble(evidence::get).average().orElse(0);
      return candidates.filter(k -> evidence.get(k) >= average);
    }

    @Override
    public Optional<CategorySet> goal(Similarities evidence) {
      return Optional.of(evidence.hasEvidence() ? evidence.leaders() : CategorySet.none());
    }
  },
  LITERAL {
    @Override
    public CategorySet narrow(Similarities evidence, CategorySet candidates) {
      return candidates;
    }
  };

  @Override
  public String partName() {
    return "selection";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(this);
  }
}
