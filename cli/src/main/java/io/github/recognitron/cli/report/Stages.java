package io.github.recognitron.cli.report;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.Stage;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows recall: the input, what was distrusted, the pattern after each stage, and the recalled
 * prototype. Pictures stand side by side, and other patterns one under another.
 */
final class Stages {
  /** Of a longer recall, the stages before the last are left out from here on. */
  private static final int MOST = 8;

  private record Panel(String title, Html pattern, Html caption) {}

  private Stages() {}

  static <P> Html of(Recall<P> recall) {
    List<Panel> panels = panels(recall);
    Html table =
        Restoring.isPicture(recall)
            ? Blocks.table(
                panels.stream().map(Panel::title).toList(),
                List.of(
                    panels.stream().map(Panel::pattern).toList(),
                    panels.stream().map(Panel::caption).toList()))
            : Blocks.table(
                List.of("", "result", "pattern"),
                panels.stream().map(p -> List.of(p.title(), p.caption(), p.pattern())).toList());
    return Html.of("<div class=stages>{}</div>", table);
  }

  private static <P> List<Panel> panels(Recall<P> recall) {
    List<Stage<P>> stages = recall.stages();
    List<Panel> panels = new ArrayList<>();
    panels.add(
        new Panel("input", Restoring.pattern(recall, recall.model()), look(stages.get(0), recall)));
    if (recall.replacedShare() > 0 && recall.space() instanceof DivisibleSpace<P> space) {
      panels.add(
          new Panel(
              "distrusted",
              Restoring.distrusted(recall, space),
              Html.join(Blocks.percent(recall.replacedShare()), " replaced")));
    }
    // Each stage holds the look at the pattern before it.
    for (int s = 1; s < Math.min(MOST, stages.size()); s++) {
      panels.add(
          new Panel(
              "stage " + s,
              Restoring.pattern(recall, stages.get(s - 1).pattern()),
              look(stages.get(s), recall)));
    }
    panels.add(
        new Panel(
            "stage " + stages.size(),
            recall.outcome() == Outcome.UNKNOWN
                ? Html.NOTHING
                : Restoring.pattern(recall, recall.recalled()),
            ending(recall)));
    return panels;
  }

  private static Html look(Stage<?> stage, Recall<?> recall) {
    int leader = stage.similarities().leader();
    return Html.join(
        "most like ",
        Blocks.label(recall.categories().label(leader)),
        ", ",
        Blocks.percent(stage.similarities().get(leader)));
  }

  private static Html ending(Recall<?> recall) {
    List<String> survivors = recall.categories().labels(recall.survivors());
    return switch (recall.outcome()) {
      case RECOGNIZED -> Html.join("The recalled prototype of ", Blocks.label(survivors.get(0)));
      case AMBIGUOUS -> Html.join("The blend of the tied prototypes of ", Blocks.labels(survivors));
      case UNKNOWN -> Html.join("Nothing is recalled.");
    };
  }
}
