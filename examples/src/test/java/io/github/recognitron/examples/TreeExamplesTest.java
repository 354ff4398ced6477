package io.github.recognitron.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.trees.cluster.ClusterTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeExamplesTest {
  @Test
  void groupTexts(@TempDir Path folder) throws Exception {
    Path drawing = folder.resolve("tree.svg");
    ClusterTree tree = ClusterTree.parse(Printed.by(GroupTexts::main, drawing.toString()).get(0));

    assertThat(
            List.of(
                Set.of("Danish", "Norwegian"),
                Set.of("Spanish", "Portuguese"),
                Set.of("Croatian", "Slovenian")))
        .allMatch(tree::separates);
    assertThat(drawing).content(UTF_8).contains("Slovenian");
  }

  @Test
  void nameTheLanguage() throws Exception {
    assertThat(Printed.by(NameTheLanguage::main)).containsExactly("Spanish", "unknown");
  }

  @Test
  void matchMelodies() throws Exception {
    List<String> lines = Printed.by(MatchMelodies::main);

    assertThat(lines.get(0)).isEqualTo("question");
    assertThat(lines.get(1)).containsSubsequence("fall", "level", "rise");
  }
}
