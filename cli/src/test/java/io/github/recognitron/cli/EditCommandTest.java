package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditCommandTest {
  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void train() throws IOException {
    model = Samples.wordModel(folder, "second");
  }

  private static Map<String, Object> edited(String name, Object... changes) throws IOException {
    Path edited = folder.resolve(name);
    Run.done(Stream.concat(Stream.of("edit", model, "-o", edited), Stream.of(changes)).toArray());
    Map<String, Object> counts = new HashMap<>();
    ((Map<?, ?>)
            Objects.requireNonNull(Run.done("edit", edited, "--json").object().get("examples")))
        .forEach((label, names) -> counts.put(label.toString(), ((List<?>) names).size()));
    return counts;
  }

  @Test
  void addsAWordAndLeavesTheOldModelAsItIs() throws IOException {
    byte[] before = Files.readAllBytes(model);
    Path take = Samples.sound(folder.resolve("more/third/a.wav"), "__eoe__", 1);
    assertThat(edited("added", "--add", folder.resolve("more")))
        .isEqualTo(Map.of("first", 2, "second", 2, "third", 1));
    assertThat(Run.done("recognize", folder.resolve("added"), take, "--json").object())
        .containsEntry("label", "third");
    assertThat(model).hasBinaryContent(before);
  }

  @Test
  void replacesAndRemoves() throws IOException {
    Samples.sound(folder.resolve("better/first/a.wav"), "__aiu__", 9);
    assertThat(edited("replaced", "--replace", folder.resolve("better")))
        .isEqualTo(Map.of("first", 1, "second", 2));
    assertThat(edited("fewer", "--remove-label", "first")).isEqualTo(Map.of("second", 2));
    String listed = Run.done("edit", model).lines().get(1).substring("first".length()).strip();
    assertThat(edited("thinner", "--remove-example", listed))
        .isEqualTo(Map.of("first", 1, "second", 2));
  }

  @Test
  void refusesWhatCannotBeDone() throws IOException {
    Path never = folder.resolve("never");
    assertThat(Run.of("edit", model, "--remove-label", "first").status()).isEqualTo(2);
    assertThat(Run.of("edit", model, "-o", never).status()).isEqualTo(2);
    Run unknown = Run.of("edit", model, "--remove-label", "fourth", "-o", never);
    assertThat(unknown.status()).isEqualTo(1);
    assertThat(unknown.messages()).contains("'fourth'");
    Path table = Samples.clusters(folder.resolve("table.csv"), 2, List.of("a", "b"));
    assertThat(Run.of("edit", Samples.model("vectors", table)).messages())
        .contains("is a vectors model");
    assertThat(never).doesNotExist();
  }
}
