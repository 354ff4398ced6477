package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.recall.Selection;
import java.util.Optional;

/**
 * The selection that offers the first stage only the evidence's leaders. It ends where guided
 * selection does, without the blends on the way, which for long series cost far more than scoring.
 */
enum LeadersAtOnce implements Selection, Part {
  SELECTION;

  @Override
  public CategorySet narrow(Similarities evidence, CategorySet candidates) {
    return evidence.leaders().and(candidates);
  }

  @Override
  public Optional<CategorySet> goal(Similarities evidence) {
    return Selection.guided().goal(evidence);
  }

  @Override
  public String partName() {
    return "leaders-at-once";
  }

  @Override
  public void save(PartWriter out) {}
}
