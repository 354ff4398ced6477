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

class ParseCommandTest {
  @TempDir Path folder;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int parse(String grammar, String... rest) throws IOException {
    Path file = Files.writeString(folder.resolve("rules.cfg"), grammar);
    String[] args =
        Stream.concat(Stream.of("parse", file.toString()), Stream.of(rest)).toArray(String[]::new);
    return Main.run(InputStream.nullInputStream(), out, err, args);
  }

  @Test
  void printsAnObjectForEachString() throws IOException {
    assertThat(parse("S -> 'a' 'b'", "ab", "ax", "", "--json")).isZero();

    assertThat(out.toString(UTF_8).replace('"', '\'').lines())
        .containsExactly(
            "{'input':'ab','accepted':true,'distance':0,'corrected':'ab','edits':[],"
                + "'tree':'{S{a}{b}}','logProbability':0.0}",
            "{'input':'ax','accepted':false,'distance':1,'corrected':'ab','edits':"
                + "[{'kind':'substitute','position':1,'from':'x','to':'b'}],'tree':'{S{a}{b}}'}",
            "{'input':'','accepted':false,'distance':2,'corrected':'ab','edits':"
                + "[{'kind':'insert','position':0,'from':'','to':'a'},"
                + "{'kind':'insert','position':0,'from':'','to':'b'}],'tree':'{S{a}{b}}'}");
    assertThat(err.toString(UTF_8)).isEmpty();
  }

  @Test
  void readsWordsAndFilesOfLines() throws IOException {
    Path lines =
        Files.writeString(folder.resolve("lines.txt"), "\uFEFFthe  cafe\u0301\r\ncafé\r\n");

    assertThat(parse("\uFEFFS -> 'the' 'café'", "--lines", lines.toString(), "--trees")).isZero();

    assertThat(out.toString(UTF_8).replaceAll(" {2,}", "|"))
        .contains("|yes|0|the café|{S{the}{café}}", "café|no|1|the café|insert the at 1|");
  }

  @Test
  void noiseMayRepairAnUnlikelySentence() throws IOException {
    assertThat(parse("S -> 'a' [0.9999] | 'b' [0.0001]", "b", "--noise", "0.1", "--json")).isZero();

    assertThat(out.toString(UTF_8)).contains("\"distance\":0,\"corrected\":\"a\"");
  }

  @Test
  void namesTheFileLineAndColumnOfAnError() throws IOException {
    assertThat(parse("S -> A\nA = 'a'", "a")).isEqualTo(1);

    assertThat(err.toString(UTF_8)).contains("rules.cfg: line 2, column 3: expected ->");
  }

  @Test
  void explainsAGrammarWhoseQuotesWereForgotten() throws IOException {
    assertThat(parse("S -> a S | b", "ab", "--json")).isEqualTo(1);

    assertThat(err.toString(UTF_8)).contains("no rule for a, b; terminals go in quotes");
    assertThat(out.toString(UTF_8)).contains("\"error\":\"the grammar has no sentence");
  }

  @Test
  void warnsOfWhatCannotBeRead() throws IOException {
    assertThat(parse("S -> 'New York'", "New Y\uFFFDrk")).isEqualTo(1);

    assertThat(err.toString(UTF_8)).contains("the terminal 'New York'", "not text in this locale");
  }

  @Test
  void badUsageExitsWithTwo() throws IOException {
    assertThat(parse("S -> 'a'")).isEqualTo(2);
    assertThat(parse("S -> 'a'", "a", "--noise", "1")).isEqualTo(2);
  }
}
