package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParseCommandTest {
  @TempDir Path folder;

  private Run parse(String grammar, String... rest) throws IOException {
    Path file = Files.writeString(folder.resolve("rules.cfg"), grammar);
    return Run.of(Stream.concat(Stream.of("parse", file), Stream.of(rest)).toArray());
  }

  @Test
  void printsAnObjectForEachString() throws IOException {
    Run run = parse("S -> 'a' 'b'", "ab", "ax", "", "--json");

    assertThat(run.status()).isZero();
    assertThat(run.out().replace('"', '\'').lines())
        .containsExactly(
            "{'input':'ab','accepted':true,'distance':0,'corrected':'ab','edits':[],"
                + "'tree':'{S{a}{b}}','log_probability':0.0}",
            "{'input':'ax','accepted':false,'distance':1,'corrected':'ab','edits':"
                + "[{'kind':'substitute','position':1,'from':'x','to':'b'}],'tree':'{S{a}{b}}'}",
            "{'input':'','accepted':false,'distance':2,'corrected':'ab','edits':"
                + "[{'kind':'insert','position':0,'from':'','to':'a'},"
                + "{'kind':'insert','position':0,'from':'','to':'b'}],'tree':'{S{a}{b}}'}");
    assertThat(run.messages()).isEmpty();
  }

  @Test
  void readsWordsAndFilesOfLines() throws IOException {
    Path lines =
        Files.writeString(folder.resolve("lines.txt"), "\uFEFFthe  cafe\u0301\r\ncafé\r\n");

    Run run = parse("\uFEFFS -> 'the' 'café'", "--lines", lines.toString(), "--trees");

    assertThat(run.status()).isZero();
    assertThat(run.out().replaceAll(" {2,}", "|"))
        .contains("|yes|0|the café|{S{the}{café}}", "café|no|1|the café|insert the at 1|");
  }

  @Test
  void noiseMayRepairAnUnlikelySentence() throws IOException {
    Run run = parse("S -> 'a' [0.9999] | 'b' [0.0001]", "b", "--noise", "0.1", "--json");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("\"distance\":0,\"corrected\":\"a\"");
  }

  @Test
  void namesTheFileLineAndColumnOfAnError() throws IOException {
    Run run = parse("S -> A\nA = 'a'", "a");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.messages()).contains("rules.cfg: line 2, column 3: expected ->");
  }

  @Test
  void explainsAGrammarWhoseQuotesWereForgotten() throws IOException {
    Run run = parse("S -> a S | b", "ab", "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.messages()).contains("no rule for a, b; terminals go in quotes");
    assertThat(run.out()).contains("\"error\":\"the grammar has no sentence");
  }

  @Test
  void warnsOfWhatCannotBeRead() throws IOException {
    Run run = parse("S -> 'New York'", "New Y\uFFFDrk");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.messages()).contains("the terminal 'New York'", "not text in this locale");
  }

  @Test
  void aLongStringFarFromTheLanguageIsRefusedByItsPlace() throws IOException {
    StringBuilder noise = new StringBuilder();
    new Random(1).ints(5000, 0, 5).forEach(i -> noise.append("x+*()".charAt(i)));
    String rules = "E -> E '+' T | T\nT -> T '*' F | F\nF -> '(' E ')' | 'x'";
    Run run = parse(rules, noise.toString(), "x+x", "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.messages()).contains("string 1: the string is too long");
    assertThat(run.out() + run.messages()).doesNotContain(noise.substring(0, 20));
    assertThat(run.objects().get(1)).containsEntry("accepted", true);
  }

  @Test
  void badUsageExitsWithTwo() throws IOException {
    assertThat(parse("S -> 'a'").status()).isEqualTo(2);
    assertThat(parse("S -> 'a'", "a", "--noise", "1").status()).isEqualTo(2);
  }
}
