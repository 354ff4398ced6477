package io.github.recognitron.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StringFilesTest extends Scratch {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "label\tstring\nup\ta,b;c\ndown\t\n",
        "Two strings\n\nid,String,Label\r\n1,\"a,b;c\",up\r\n2,,down\r\n"
      })
  void stringsMayBeEmptyOrHoldSeparators(String text) throws IOException {
    assertThat(StringFiles.labelled(write("s.tsv", text)))
        .extracting(example -> example.label() + "=" + example.input())
        .containsExactly("up=a,b;c", "down=");
  }

  @Test
  void labelsAreOptionalForRecognition() throws IOException {
    assertThat(describe(StringFiles.items(write("s.tsv", "string\na,b\n\"\"\nc,d\n"), true)))
        .containsExactly("a,b", "", "c,d");
    assertThat(describe(StringFiles.items(write("s.txt", "a,b\nc,d\n"), false)))
        .containsExactly("a,b", "c,d");
    assertThat(describe(StringFiles.items(write("s.tsv", "1\tab\n2 cd\n"), true)))
        .containsExactly("ab1", "!2: expected the cells 'label', 'string', but found '2 cd'");
  }

  @Test
  void trainingNeedsTheHeader() {
    assertRefused(
        () -> StringFiles.labelled(write("s.tsv", "kind\tdna\na\tAC\n")), "'label' and 'string'");
  }
}
