package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.DiscreteSpace;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Tree;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.operators.audio.Contour;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.trees.TreeDistance;
import io.github.recognitron.trees.prosody.Melody;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProsodyTest {
  private static final Prosody PROSODY = Prosody.of(Contour.PITCH);

  /** Two seconds of a voice that wanders by five semitones, in syllables of 0.3 s. */
  private static Audio speech(int rate, double wander, double loudness) {
    float[] samples = new float[2 * rate];
    double phase = 0;
    for (int i = 0; i < samples.length; i++) {
      double time = (double) i / rate;
      phase += 2 * Math.PI * 140 * Math.pow(2, 5 * Math.sin(wander * time) / 12) / rate;
      samples[i] =
          time % 0.4 < 0.3 ? (float) (loudness * (Math.sin(phase) + Math.sin(2 * phase))) : 0;
    }
    return Audio.of(samples, rate);
  }

  private static Tree tree(Audio audio) {
    return PROSODY.analyse(audio).tree();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 160, 1000})
  void theTreeDoesNotDependOnTheChunks(int chunk) {
    Audio audio = speech(8000, 9, 0.25);
    float[] samples = audio.samples();
    Melody whole = PROSODY.analyse(audio);
    Prosody.Listener listener = PROSODY.listen(8000);
    for (int sentence = 0; sentence < 2; sentence++) {
      for (int at = 0; at < samples.length; at += chunk) {
        listener.accept(samples, at, Math.min(chunk, samples.length - at));
      }
      assertThat(listener.treeSoFar().isEmpty()).isFalse();
      Melody heard = listener.finish();

      assertThat(heard.strokes()).hasSizeGreaterThanOrEqualTo(5).isEqualTo(whole.strokes());
      assertThat(heard.tree()).isEqualTo(whole.tree());
    }
  }

  @ParameterizedTest
  @EnumSource(Contour.class)
  void loudnessChangesNothingAndSilenceIsTheEmptyTree(Contour contour) {
    Prosody prosody = Prosody.of(contour);

    assertThat(prosody.analyse(speech(8000, 9, 0.003)).tree())
        .isEqualTo(prosody.analyse(speech(8000, 9, 0.3)).tree());
    assertThat(prosody.analyse(Audio.of(new float[8000], 8000)).tree()).isEqualTo(Tree.empty());
  }

  @Test
  void treesAreRecalledAtAnotherRateByASavedEngine(@TempDir Path folder) throws IOException {
    ModelFile.save(engine(), folder.resolve("model"));
    RecallEngine<Tree> loaded = ModelFile.load(folder.resolve("model"), RecallEngine.class);

    assertThat(loaded.recall(tree(speech(22_050, 9, 0.1))).label()).contains("quick");
    assertThat(loaded.recall(tree(speech(44_100, 3, 0.1))).label()).contains("slow");
    assertThat(loaded.recall(Tree.empty()).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @TestFactory
  Stream<DynamicTest> treesMeetTheAxioms() {
    RecallEngine<Tree> engine = engine();
    return Axioms.of(
            engine.space(), engine.operator(), List.of(tree(speech(8000, 6, 0.2)), Tree.of("x")))
        .withSimilarity(engine.similarity())
        .withClassifier(engine.classifier())
        .withSelector(engine.selector())
        .tests();
  }

  private static RecallEngine<Tree> engine() {
    var space = new DiscreteSpace<>(Tree.empty());
    var operator = new IdentityOperator<Tree>();
    var categories =
        Categories.of(
            List.of("slow", "quick"),
            List.of(tree(speech(8000, 3, 0.2)), tree(speech(8000, 9, 0.2))));
    return RecallEngine.of(
        space,
        operator,
        Measures.inverseDistance(Exemplars.of(space, operator, categories), new TreeDistance()));
  }
}
