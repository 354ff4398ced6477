package io.github.recognitron.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuzukiExamplesTest {
  @Test
  void ownOperator() throws Exception {
    List<String> lines = Printed.by(OwnOperator::main);
    assertThat(lines).hasSize(2).endsWith("repaired: 0 violations");
    assertThat(lines.get(0)).startsWith("first try: axiom 1(ii)");
  }

  @Test
  void noisyRecall() throws Exception {
    assertThat(Printed.by(NoisyRecall::main))
        .contains("what it recalls")
        .endsWith(
            " # # # # #", " # . . . .", " # # # # .", " # . . . .", " # # # # #", "recalled E");
  }

  @Test
  void ownCombination() throws Exception {
    assertThat(Printed.by(OwnCombination::main))
        .containsExactly("RECOGNIZED [rising]", "UNKNOWN []");
  }

  @Test
  void retrieveBySimilarity() throws Exception {
    assertThat(Printed.by(RetrieveBySimilarity::main))
        .containsExactly("ramp at 0.09", "step at 0.53", "1 within 0.2");
  }

  @Test
  void labelPixels() throws Exception {
    List<String> lines = Printed.by(LabelPixels::main);
    assertThat(lines.get(0)).isEqualTo(".".repeat(48));
    assertThat(lines.get(6)).matches("\\.{19,21}#{15,19}\\.{10,12}");
    assertThat(lines.get(12)).startsWith("recognised as '#ffffff'");
  }

  @Test
  void compareMeasures(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("train.csv"), "x,y,label\n" + "9,1,a\n8,2,a\n1,9,b\n2,7,b\n".repeat(3));
    Files.writeString(folder.resolve("test.csv"), "x,y,label\n7,2,a\n2,8,b\n1,8,b\n8,1,b\n");
    assertThat(Printed.by(CompareMeasures::main, folder.toString()))
        .hasSize(13)
        .filteredOn(line -> line.contains("25.0 | 25.0"))
        .hasSize(11);
  }

  @Test
  void ownType() throws Exception {
    assertThat(Printed.by(OwnType::main))
        .containsExactly("friend [friend]", "UNKNOWN", "1.00 right, and 1.00 of strangers refused");
  }
}
