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

  @ParameterizedTest
  @ValueSource(strings = {"sequence,id\nab,s1\ncd,s2\n", "id;dna\n1;ab\n2;cd\n", "Text\nab\ncd"})
  void headersAndIdsAreNoStrings(String text) throws IOException {
    assertThat(describe(StringFiles.items(write("s.csv", text), true))).containsExactly("ab", "cd");
    assertThat(describe(StringFiles.items(write("s.csv", text), false)))
        .containsExactly("ab", "cd");
  }

  @Test
  void aHeaderOfUnknownNamesIsNotRecognisedAsARow() throws IOException {
    String rows = "up\tACG\ndown\tTTA\nup\tGCA\ndown\tTAT\n";
    assertThat(describe(StringFiles.items(write("s.tsv", "kind\tdna\n" + rows), true)))
        .hasSize(5)
        .endsWith("ACGup", "TTAdown", "GCAup", "TATdown")
        .first()
        .asString()
        .startsWith("!1: this looks like a header");
    assertThat(describe(StringFiles.items(write("s.tsv", "rare\tGAT\n" + rows), true)))
        .startsWith("GATrare");
  }

  @Test
  void aLabelThatLooksLikeAColumnsNameIsKept() throws IOException {
    assertThat(describe(StringFiles.items(write("s.tsv", "text\tab\ntext\tcd\n"), true)))
        .containsExactly("abtext", "cdtext");
  }

  @Test
  void theColumnBesideANamedOneIsTakenUnlessThereAreSeveral() throws IOException {
    assertThat(StringFiles.labelled(write("s.csv", "id,review,mood\n1,Fine,good\n")))
        .extracting(example -> example.label() + "=" + example.input())
        .containsExactly("good=Fine");
    assertRefused(
        () -> StringFiles.labelled(write("s.csv", "label,a,b\nx,y,z\n")), "'string'", "'a', 'b'");
  }

  @Test
  void strayQuotesJoinNoLines() throws IOException {
    assertThat(describe(StringFiles.items(write("s.txt", "\"a\nb\nc\"\nd\n"), false)))
        .containsExactly("\"a", "b", "c\"", "d");
    assertThat(describe(StringFiles.items(write("s.tsv", "1\t\"a\n2\t\"b\" c\n3\td\"\n"), true)))
        .containsExactly("\"a1", "\"b\" c2", "d\"3");
    assertThat(describe(StringFiles.items(write("s.tsv", "1\t\"a\nb\"\n2\tc\n"), true)))
        .containsExactly("a\nb1", "c2");
  }

  @Test
  void fastaGivesASequenceForEachRecord() throws IOException {
    var items =
        StringFiles.items(write("s.txt", ">s1 a gene\r\nACgt\r\nac\r\n\r\n>s2\r\nTT\r\n"), true);
    assertThat(describe(items)).containsExactly("ACGTAC", "TT");
    assertThat(items.get(0).name()).endsWith("s.txt:s1");
    assertThat(describe(StringFiles.items(write("s.txt", "><>\n<<\n"), false)))
        .containsExactly("><>", "<<");
    assertRefused(() -> StringFiles.items(write("s.fa", ">s1\nAC\n1 GT\n"), true), "s.fa:3");
    assertRefused(() -> StringFiles.labelled(write("s.fa", ">s1\nAC\n")), "no labels");
  }
}
