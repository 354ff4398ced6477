package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SymbolKindTest {
  @TempDir Path folder;

  private static String run(Object... args) {
    var out = new ByteArrayOutputStream();
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    assertThat(Main.run(InputStream.nullInputStream(), out, out, words)).as("%s", out).isZero();
    return out.toString(UTF_8);
  }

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

    run("train", "symbols", table, "-o", model, "--words");

    assertThat(run("recognize", model, bare, "--no-labels", "--json"))
        .containsSubsequence("\"recognized\",\"label\":\"locked\"", "\"outcome\":\"unknown\"");
    assertThat(run("evaluate", model, table, "--json")).contains("\"accuracy\":1.0");
  }
}
