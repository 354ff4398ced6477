package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Audio;
import io.github.recognitron.io.AudioFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordCommandsTest {
  private static final String DEVICE = "--device=stand-in";

  @TempDir static Path folder;
  private static Path model;
  private static Path stream;

  @BeforeAll
  static void train() throws IOException {
    model = Samples.wordModel(folder, "second");
    stream =
        Samples.sound(folder.resolve("recordings/one.wav"), "________aiu________uia________", 5);
  }

  private static void play(Path file) throws IOException, UnsupportedAudioFileException {
    try (var in =
        AudioSystem.getAudioInputStream(
            StandInMixer.FORMAT, AudioSystem.getAudioInputStream(file.toFile()))) {
      StandInMixer.sound = new ByteArrayInputStream(in.readAllBytes());
    }
  }

  @Test
  void listenSpotsFromTheMicrophoneAndLetsGoOfIt() throws Exception {
    play(stream);

    assertThat(Run.done("listen", model, DEVICE, "--json").objects())
        .extracting(event -> event.get("label"))
        .containsExactly("first", "second");
    assertThat(StandInMixer.OPEN).isFalse();
    assertThat(Run.of("listen", model, "--device=no such thing").messages())
        .contains("Stand-in microphone");
  }

  @Test
  void recordAddsTakesAndReplacesNone() throws Exception {
    Path takes = folder.resolve("takes");
    Path earlier =
        Files.writeString(Files.createDirectories(takes.resolve("go")).resolve("1.wav"), "mine");
    play(stream);

    Run.done("record", takes, "go", "--takes=2", "--seconds=1.5", DEVICE);

    assertThat(earlier).hasContent("mine");
    Audio first = AudioFiles.read(takes.resolve("go/2.wav"));
    assertThat(first.seconds()).isCloseTo(1.5, within(1e-3));
    assertThat(Run.done("recognize", model, takes.resolve("go/2.wav"), "--json").object())
        .containsEntry("label", "first");
    assertThat(takes.resolve("go/3.wav")).exists();
  }

  @Test
  void recordSavesNothingFromAMutedOrLostMicrophone() {
    Path takes = folder.resolve("none");
    StandInMixer.sound = new ByteArrayInputStream(new byte[100_000]);

    assertThat(Run.of("record", takes, "go", "--seconds=1", DEVICE).messages()).contains("muted");
    assertThat(Run.of("record", takes, "go", "--seconds=1", DEVICE).messages()).contains("stopped");
    assertThat(Run.of("record", takes, "../go", DEVICE).messages())
        .contains("cannot name a folder");
    assertThat(takes.resolve("go")).isEmptyDirectory();
  }

  @Test
  void evaluateScoresTheSpotterOnLabelledRecordings() throws IOException {
    Path recordings = stream.getParent();
    assertThat(Run.of("evaluate", model, recordings).messages()).contains("has no label file");
    // The second word is left out, and one that was never said is put in.
    Files.writeString(
        recordings.resolve("one.txt"), "1.0\t1.4\tfirst\n3.2\t3.5\tfirst\n3.5\t3.7\tcough\n");
    Samples.sound(recordings.resolve("quiet.wav"), "______", 1);
    Files.createFile(recordings.resolve("quiet.txt"));
    Path page = folder.resolve("scores.html");

    Map<String, Object> result =
        Run.done("evaluate", model, recordings, "--json", "--report", page).object();

    assertThat(result).containsEntry("occurrences", 2).containsEntry("seconds", 4.5);
    assertThat(((List<?>) result.get("thresholds")).get(2))
        .isEqualTo(
            Map.of(
                "threshold",
                0.5,
                "found",
                1,
                "missed",
                0.5,
                "false_alarms",
                1,
                "alarms_an_hour",
                800.0,
                "f1",
                0.5));
    assertThat(Files.readString(page))
        .containsSubsequence("Misses and false alarms", "true occurrence", "truth", "<audio");
  }

  @Test
  void theThresholdAndTheFalseAlarmsCanBeChosen() throws IOException {
    Path wary = folder.resolve("wary.model");
    Run.done("train", "words", folder.resolve("words"), "-o", wary, "--false-alarms=1e-12");

    assertThat(Run.done("spot", model, stream, "--json").objects()).hasSize(2);
    assertThat(Run.done("spot", model, stream, "--json", "--threshold=0.99999").objects())
        .isEmpty();
    assertThat(Run.done("spot", wary, stream, "--json").objects()).isEmpty();
  }

  @Test
  void aTakeOfAnotherKindIsNamedWhenItIsPassedOver(@TempDir Path data) throws IOException {
    Samples.sound(data.resolve("takes/up/1.wav"), "aiu", 1);
    Samples.write(data.resolve("takes/README.txt"), "beside the labels");
    Samples.write(data.resolve("takes/up/.DS_Store"), "hidden");
    Path stray = Samples.write(data.resolve("takes/up/2.aup3"), "a project");
    assertThat(
            Run.done("train", "words", data.resolve("takes"), "-o", data.resolve("model"))
                .messages()
                .lines())
        .contains("recognitron: passed over, as of another kind: " + stray);
  }
}
