package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SymbolKindTest {
  @TempDir Path folder;

  @Test
  void trainsRecognisesAndEvaluatesWords() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("visits.tsv"),
            """
            label\tstring
            buyer\tlogin browse cart pay
            buyer\tlogin browse browse cart pay
            locked\tlogin fail fail reset
            """);
    Path bare = Files.writeString(folder.resolve("new.txt"), "login fail fail fail reset\nniglo\n");
    Path model = folder.resolve("model");

    Run.done("train", "symbols", table, "-o", model, "--words");

    assertThat(Run.done("recognize", model, bare, "--no-labels", "--json").out())
        .containsSubsequence("\"recognized\",\"label\":\"locked\"", "\"outcome\":\"unknown\"");
    assertThat(Run.done("evaluate", model, table, "--json").out()).contains("\"accuracy\":1.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ngrams", "compression"})
  void textsMayBeRowsOfATable(String measure) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("mail.csv"),
            """
            id,text,label
            1,"You have won a prize, so claim your prize today",spam
            2,"Shall we meet for lunch at the station, or at home?",ham
            """);
    Path model = folder.resolve("model");

    Run.done("train", "texts", table, "-o", model, "--measure", measure);

    assertThat(Run.done("recognize", model, table, "--json").objects())
        .map(result -> result.get("label"))
        .containsExactly("spam", "ham");
  }

  @Test
  void fastaIsRecognisedAlikeAfterATableInLowerCaseOrFoldersOfFasta() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("t.tsv"), "label\tstring\nat\tatatttaata\ngc\tgcggcccgcg\n");
    for (var taught : Map.of("at", "ATATT\nTAATA", "gc", "GCGGC\ncCGCG").entrySet()) {
      Path label = Files.createDirectories(folder.resolve("data").resolve(taught.getKey()));
      Files.writeString(label.resolve("all.fa"), ">one\n" + taught.getValue());
    }
    Path query =
        Files.writeString(folder.resolve("q.fasta"), ">x atatat\nGCGGC\ncccgcg\n>y\nATATTTAAT\n");

    for (Path data : List.of(table, folder.resolve("data"))) {
      Path model = folder.resolve(data.getFileName() + ".model");
      Run.done("train", "symbols", data, "-o", model);
      assertThat(Run.done("recognize", model, query, "--json").objects())
          .map(result -> result.get("outcome") + " " + result.get("label"))
          .containsExactly("recognized gc", "recognized at");
    }
  }
}
