package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/** The two built-in selections. */
enum StandardSelection implements Selection, Part {
  GUIDED {
    @Override
    public CategorySet narrow(Similarities evidence, CategorySet candidates) {
      return evidence.leaders().and(candidates);
    }

    @Override
    public boolean keepsInput() {
      return true;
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
