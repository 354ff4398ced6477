package io.github.recognitron.core.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VocabularyTest {
  @Test
  void aWordIsFoundAsPeopleTypeItUnlessThatIsAnotherTaughtWord() {
    Vocabulary words = new Vocabulary(List.of("fixed", "normal", "no", "no."));

    assertThat(Stream.of("normal", "NORMAL", "normal.", "ｎｏｒｍａｌ").map(words::code)).containsOnly(1);
    assertThat(Stream.of("no", "no.", "other").map(words::code))
        .containsExactly(2, 3, Schema.UNSEEN);
  }
}
