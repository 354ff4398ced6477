package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;

/** What the SM and the BSC make of one pattern: all that CSF needs, for any γ that was scored. */
record Appraisal(boolean isZero, CategorySet admitted, Similarities similarities, double misfit) {

  /** Returns SM(φ, ·) within CSF(φ, J), or the priors if that is empty. */
  Similarities evidence(Categories<?> categories) {
    CategorySet supported = select(categories.all());
    return supported.isEmpty() ? Similarities.priors(categories) : similarities.within(supported);
  }

  /** Returns CSF(φ, γ), in the form of Suzuki's theorem A4.1. */
  CategorySet select(CategorySet among) {
    if (isZero) {
      return CategorySet.none();
    }
    CategorySet passed = among.and(admitted);
    return (passed.isEmpty() ? among : passed).filter(k -> similarities.get(k) > 0);
  }
}
