package io.github.recognitron.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GrammarExamplesTest {
  @Test
  void repairChromosomes() throws Exception {
    assertThat(Printed.by(RepairChromosomes::main))
        .containsExactly(
            "cbbbabbbdbbbabbbcbbbabbbdbbbabbb: median",
            "  cbbbabbbdbbbabbbcbbbabbbdbbbabbb []",
            "cbbbaabbbdbbbabbbcbbbabbbbbbabbb: median",
            "  cbbbabbbdbbbabbbcbbbabbbdbbbabbb [delete a at 6, insert d at 26]",
            "cbabbdbbbbabbbbcbbbbabbbbxbbab: submedian",
            "  cbabbdbbbbabbbbcbbbbabbbbdbbab [replace x by d at 26]",
            "cadbbbbbabbbbbbcbbbbabbbbbbd: acrocentric",
            "  cadbbbbbabbbbbbcbbbbabbbbbbda [insert a at 29]",
            "dddddddddddddddd: unknown");
  }

  @Test
  void labelStrings() throws Exception {
    assertThat(Printed.by(LabelStrings::main)).containsExactly("locked out", "unknown");
  }

  @Test
  void learnGrammar() throws Exception {
    assertThat(Printed.by(LearnGrammar::main))
        .containsExactly(
            "{S{x}{+}{S{x}}} 0.21",
            "x+x+x [insert x at 3]",
            "S -> 'x' '+' S [0.7]",
            "S -> 'x' [0.3]",
            "Q0 -> 'x' Q1 [1.0]",
            "Q1 -> '+' Q0 [0.7]",
            "Q1 -> [0.3]");
  }
}
