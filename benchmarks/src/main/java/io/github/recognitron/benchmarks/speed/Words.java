package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Clip;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.util.List;

/** Spoken words, from samples in memory to labels. */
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

  /** Returns every speaker's first takes to train on, and two later ones to test on. */
  static Split<Audio> split(Workspace space, int takes) throws IOException {
    List<Clip> clips = space.data().clips();
    return new Split<>(
        "words-" + takes,
        Clip.examples(clips, clip -> clip.take() < Workspace.size(takes)),
        Clip.examples(clips, clip -> clip.take() >= MANY && clip.take() < MANY + TESTED));
  }

  static WordRecognizer model(Workspace space, Split<Audio> split) throws IOException {
    space.share("", split.map(Audio::samples));
    space.share("settings", split.queries().get(0).rate());
    return space.model(
        split.name(), WordRecognizer.class, () -> Recognizers.words().train(split.train()));
  }
}
