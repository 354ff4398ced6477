package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.trees.cluster.ClusterTree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeCommandsTest {
  private static final String MATRIX =
      "name\ta\tb\tc\td\na\t0\t2\t4\t4\nb\t2\t0\t4\t4\nc\t4\t4\t0\t2\nd\t4\t4\t2\t0\n";

  @TempDir Path folder;

  /** Runs a command line in which {@code ~} stands for the folder. */
  private Run run(String line) {
    return Run.of(
        Stream.of(line.split(" ")).map(word -> word.replace("~", folder.toString())).toArray());
  }

  /** Returns what a run that must succeed prints, with single quotes for double ones. */
  private String printed(String line) {
    Run run = run(line);
    assertThat(run.status()).as(run.messages()).isZero();
    return run.out().replace('"', '\'');
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private void writeTexts() throws IOException {
    write("texts/cats/one.txt", "the cat sat on the mat and purred at the kitten by the fire");
    write("texts/cats/two.txt", "the kitten sat by the fire and purred at the cat on the mat");
    write("texts/sums/three.txt", "x = 12345 + 67890 * y; z = 24680 - 13579 / w;");
    write("texts/sums/four.txt", "z = 24680 - 13579 / y; x = 12345 + 67890 * w;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nj | ((a:1,b:1):2,c:1,d:1);",
        "upgma | ((a:1,b:1):1,(c:1,d:1):1);",
        "quartet | ((a,b),c,d);"
      })
  void buildsATreeFromAMatrix(String method, String newick) throws IOException {
    write("m.tsv", "\uFEFF" + MATRIX.replace("\n", "\r\n"));

    String out = printed("tree --matrix ~/m.tsv --json --method " + method);
    assertThat(out).startsWith("{'newick':").contains("'s':1.0,'tv1':0.0,'tv2':0.0");
    assertThat(ClusterTree.parse(out.split("'", -1)[3]).separates(Set.of("a", "b"))).isTrue();
    write("t.nwk", newick);
    assertThat(printed("tree --matrix ~/m.tsv --score ~/t.nwk"))
        .startsWith(newick)
        .contains("1.000000");
  }

  @Test
  void comparesFilesAndSavesWhatItFound() throws IOException {
    writeTexts();
    write("groups.csv", "file,group\none,cats\ntwo,cats\nthree,sums\nfour,sums\n");

    assertThat(
            printed(
                "tree ~/texts --recode frequency --groups ~/groups.csv --svg ~/t.svg --to-scale --newick ~/t.nwk --save-matrix ~/m.phy --json"))
        .contains("{'group':'cats','items':2,'together':true}");
    assertThat(folder.resolve("t.svg")).content(UTF_8).contains(">three<", ">sums<");
    assertThat(printed("tree --matrix ~/m.phy"))
        .startsWith(Files.readString(folder.resolve("t.nwk")).strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tree | 2 | either files",
        "tree --matrix ~/m.tsv --method nj --fit-above 0.5 | 2 | only to --method quartet",
        "tree --matrix ~/m.tsv --fit-above 85 | 2 | from 0 to 1",
        "tree --matrix ~/m.tsv --svg ~/m.tsv | 1 | already uses that file",
        "tree --matrix ~/m.csv | 1 | m.csv: there is no header",
        "tree --matrix ~/m.tsv --score ~/m.csv | 1 | m.csv: line 1, column 6",
        "tree ~/m.tsv ~/m.csv | 1 | would both be the leaf",
        "tree ~/m.tsv ~/lost | 1 | lost: no such file",
        "prosody ~/m.tsv --thresholds 2,3 | 2 | must fall"
      })
  void namesWhatIsWrong(String line, int status, String message) throws IOException {
    write("m.tsv", MATRIX);
    write("m.csv", MATRIX.replace('\t', ' '));

    Run run = run(line);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.messages()).contains(message);
    assertThat(folder.resolve("m.tsv")).hasContent(MATRIX);
  }

  @Test
  void trainsAndRecognisesTexts() throws IOException {
    writeTexts();
    write("new.txt", "the cat purred at the kitten on the mat by the fire");

    assertThat(printed("train texts ~/texts -o ~/model")).startsWith("saved");
    assertThat(printed("recognize ~/model ~/new.txt --json"))
        .contains("'outcome':'recognized','label':'cats'");
    assertThat(printed("evaluate ~/model ~/texts --json")).contains("'accuracy':1.0");
  }

  @Test
  void comparesSentencesAndGoesOnPastABadFile() throws IOException {
    writeTone("tone.wav", 60);
    writeTone("silence.wav", 0);

    Run run =
        run("prosody ~/tone.wav ~/lost.wav ~/silence.wav --branches phrases --svg ~/p.svg --json");
    assertThat(run.status()).isOne();
    assertThat(run.lines()).hasSize(2);
    assertThat(run.out().replace('"', '\''))
        .contains(
            "'error':", "'trees':['{phrases{level+0}}',''],'distances':[[0.0,2.0],[2.0,0.0]]");
    assertThat(run.messages()).contains("silence.wav: nothing is voiced");
    assertThat(folder.resolve("p.svg")).content(UTF_8).contains("level+0");
  }

  private void writeTone(String name, int amplitude) throws IOException {
    byte[] samples = new byte[4000];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) (amplitude * Math.sin(i / 8.0));
    }
    var sound =
        new AudioInputStream(
            new ByteArrayInputStream(samples),
            new AudioFormat(8000, 8, 1, true, false),
            samples.length);
    AudioSystem.write(sound, AudioFileFormat.Type.WAVE, folder.resolve(name).toFile());
  }

  @Test
  void fastaRecordsAreLeavesWhateverTheirHeadersLinesAndCase() throws IOException {
    write("all.fasta", ">a first\nacgtACGT\nacgttt\n>b\nTTTTGGGG\n");
    write("c.fa", ">another name\nACGTACGTACGTTA\n");
    write("plain/a", "ACGTACGTACGTTT");
    write("plain/b", "TTTTGGGG");
    write("plain/c", "ACGTACGTACGTTA");

    assertThat(printed("tree ~/all.fasta ~/c.fa")).isEqualTo(printed("tree ~/plain"));
  }
}
