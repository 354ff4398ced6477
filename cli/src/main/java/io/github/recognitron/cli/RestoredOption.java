package io.github.recognitron.cli;

import io.github.recognitron.sdk.Classifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** {@code --restored}, for the kinds whose inputs recall can give back. */
final class RestoredOption {
  @AppliesTo("recognize")
  @Option(
      names = "--restored",
      paramLabel = "DIR",
      description = "Write each input there, with what recall filled in or replaced.")
  Optional<Path> folder = Optional.empty();

  /** Claims a file for each input; none if the option was not given. */
  Map<Path, Product> claim(
      Classifier<?, ?> model, List<Path> files, Function<Path, String> naming, Request request)
      throws IOException {
    if (folder.isPresent() && !model.canRestore()) {
      throw new Misuse("this model keeps no examples to restore from; train it again");
    }
    return request.products().likenesses(folder, files, naming, model.labels());
  }
}
