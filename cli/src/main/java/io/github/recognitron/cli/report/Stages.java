package io.github.recognitron.cli.report;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows recall from the input's model to the recalled prototype, a row for each stage. */
final class Stages {
  /** Of a longer recall, the stages before the last are left out from here on. */
  private static final int MOST = 8;

  private Stages() {}

  static <P> Html of(Recall<P> recall) {
    List<List<?>> rows = new ArrayList<>();
    CategorySet before = recall.categories().all();
    rows.add(List.of("input", "all " + before.size(), "", Patterns.draw(recall.model())));
    List<Stage<P>> stages = recall.stages();
    for (int s = 0; s < stages.size(); s++) {
      CategorySet kept = stages.get(s).kept();
      boolean last = s + 1 == stages.size();
      if (s + 1 < MOST || last) {
        rows.add(
            List.of(
                "stage " + (s + 1),
                labels(kept, recall),
                labels(before.filter(category -> !kept.contains(category)), recall),
                last ? ending(recall) : Patterns.draw(stages.get(s).pattern())));
      } else if (s + 1 == MOST) {
        rows.add(List.of("…"));
      }
      before = kept;
    }
    return Html.of(
        "<div class=stages>{}</div>",
        Blocks.table(List.of("", "kept", "dropped", "pattern"), rows));
  }

  private static Html ending(Recall<?> recall) {
    Html best = Blocks.label(recall.categories().label(recall.bestGuess()));
    return switch (recall.outcome()) {
      case RECOGNIZED ->
          Html.join(
              Patterns.draw(recall.recalled()), Blocks.note("The recalled prototype of ", best));
      case AMBIGUOUS ->
          Html.join(
              Patterns.draw(recall.recalled()), Blocks.note("The blend of the tied prototypes"));
      case UNKNOWN -> Blocks.note("Nothing is recalled.");
    };
  }

  private static Html labels(CategorySet categories, Recall<?> recall) {
    return Blocks.labels(
        categories.stream()
            .boxed()
            .sorted(Comparator.comparingDouble(category -> -recall.evidence().get(category)))
            .map(recall.categories()::label)
            .toList());
  }
}
