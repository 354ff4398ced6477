package io.github.recognitron.benchmarks.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.benchmarks.Clip;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.util.List;

/** Spoken words, from samples in memory to labels, and from a cold start. */
final class Words {
  /** The takes of each word by each speaker that are taught. */
  static final int FEW = 3;

  static final int MANY = 40;

  private static final int TESTED = 2;

  private Words() {}

  static Work<?> recognize(Workspace space, int takes, Job job) throws IOException {
    Split<Audio> split = split(space, takes);
    WordRecognizer model = model(space, split);
    List<Audio> clips = split.queries();
    return Work.scored(() -> model.recognizeAll(clips, job), split::accuracy);
  }

  static Work<?> load(Workspace space) throws IOException {
    Split<Audio> split = split(space, MANY);
    model(space, split);
    return Work.scored(
        () -> Recognizers.load(space.modelFile(split.name()), WordRecognizer.class),
        model -> model.labels().size());
  }

  static Work<?> coldStart(Workspace space) throws IOException {
    Split<Audio> split = split(space, FEW);
    model(space, split);
    Example<Audio> clip = split.test().get(0);
    space.share("clip", clip.name());
    ProcessBuilder command =
        new ProcessBuilder(
                Workspace.inCheckout("recognitron"),
                "recognize",
                space.modelFile(split.name()).toString(),
                clip.name(),
                "--json")
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    return Work.scored(
        () -> output(command),
        json -> json.replace(" ", "").contains("\"label\":\"" + clip.label() + "\"") ? 1 : 0);
  }

  private static String output(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    Require.that(process.waitFor() == 0, "%s failed", command.command());
    return output;
  }

  /** Returns every speaker's first takes to train on, and two later ones to test on. */
  static Split<Audio> split(Workspace space, int takes) throws IOException {
    List<Clip> clips = space.data().clips();
    return new Split<>(
        "words-" + takes,
        Clip.examples(clips, clip -> clip.take() < Workspace.size(takes)),
        Clip.examples(clips, clip -> clip.take() >= MANY && clip.take() < MANY + TESTED));
  }

  private static WordRecognizer model(Workspace space, Split<Audio> split) throws IOException {
    space.share("", split.map(Audio::samples));
    space.share("settings", split.queries().get(0).rate());
    return space.model(
        split.name(), WordRecognizer.class, () -> Recognizers.words().train(split.train()));
  }
}
