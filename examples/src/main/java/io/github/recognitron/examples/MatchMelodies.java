package io.github.recognitron.examples;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.DiscreteSpace;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Tree;
import io.github.recognitron.operators.audio.Contour;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.sdk.Prosody;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.trees.TreeDistance;
import java.util.List;

/** Recalls a hummed sentence by its prosody tree, though it is hummed higher and faster. */
public final class MatchMelodies {
  private static final int RATE = 16_000;

  private MatchMelodies() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Audio statement = hum(110, 0.30, 0, 3, 5, 1, 1, -4);
    Audio question = hum(110, 0.30, 0, -2, -1, -1, 0, 8);
    Audio asked = hum(190, 0.27, 0, -2, -1, -1, 0, 7);

    Prosody prosody = Prosody.of(Contour.PITCH);
    List<Tree> trees = List.of(prosody.analyse(statement).tree(), prosody.analyse(question).tree());

    var space = new DiscreteSpace<>(Tree.empty());
    var operator = new IdentityOperator<Tree>();
    var known =
        Exemplars.of(space, operator, Categories.of(List.of("statement", "question"), trees));
    var engine =
        RecallEngine.of(space, operator, Measures.inverseDistance(known, new TreeDistance()));

    Tree heard = prosody.analyse(asked).tree();
    System.out.println(engine.recall(heard).label().orElse("unknown"));
    System.out.println(heard.children().get(0));
  }

  /** Hums a syllable for each pair of semitones, gliding from the first to the second. */
  private static Audio hum(double hertz, double syllableSeconds, double... semitones) {
    int voiced = (int) (syllableSeconds * RATE);
    int period = voiced * 3 / 2;
    float[] samples = new float[period * semitones.length / 2];
    double phase = 0;
    for (int syllable = 0; syllable < semitones.length / 2; syllable++) {
      double from = semitones[2 * syllable];
      double to = semitones[2 * syllable + 1];
      for (int i = 0; i < voiced; i++) {
        phase += 2 * Math.PI * hertz * Math.pow(2, (from + (to - from) * i / voiced) / 12) / RATE;
        samples[syllable * period + i] =
            (float) (0.3 * Math.sin(phase) + 0.2 * Math.sin(2 * phase));
      }
    }
    return Audio.of(samples, RATE);
  }
}
