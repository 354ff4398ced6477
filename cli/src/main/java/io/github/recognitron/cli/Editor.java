package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.io.Folders;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.Teachable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A model that keeps its examples, and what reads more of them. */
record Editor<I>(Teachable<I, ?, ?, ?> model, Folders.Loader<List<Example<I>>> reader) {
  /** Returns the model retrained. Examples that replace take the place of all of their labels. */
  Recognizer<?, ?> edited(
      List<Path> add,
      List<Path> replace,
      List<String> removeLabels,
      List<String> removeExamples,
      Job job)
      throws IOException {
    List<Example<I>> examples = new ArrayList<>();
    for (Path data : replace) {
      examples.addAll(reader.load(data));
    }
    Set<String> removed = new LinkedHashSet<>(removeLabels);
    examples.stream().map(Example::label).filter(model.labels()::contains).forEach(removed::add);
    for (Path data : add) {
      examples.addAll(reader.load(data));
    }
    return model.edited(removed, new LinkedHashSet<>(removeExamples), examples, job);
  }
}
