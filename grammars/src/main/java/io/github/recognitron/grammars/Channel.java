package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.Map;

/**
 * Noise between a sentence and the string that is observed (Suto, equation 17). At each step the
 * channel garbles the next symbol, adds a stray one, loses the next symbol, or else passes it on.
 *
 * @param garbling q<sub>1</sub>, shared evenly among the other symbols of the alphabet
 * @param adding q<sub>2</sub>, shared evenly among the symbols of the alphabet
 * @param losing q<sub>3</sub>
 */
public record Channel(double garbling, double adding, double losing) {
  public Channel {
    Require.that(
        garbling >= 0 && adding >= 0 && losing >= 0 && garbling + adding + losing < 1,
        "a channel's probabilities must be 0 or more and sum to less than 1, unlike %s, %s and %s",
        garbling,
        adding,
        losing);
  }

  /** Returns the negative log probability of each step, as the cost of the edit that undoes it. */
  EditCosts costs(int alphabetSize) {

    return new EditCosts(
        -Math.log1p(-(garbling + adding + losing)),
        -Math.log(garbling / Math.max(1, alphabetSize - 1)),
        -Math.log(adding / alphabetSize),
        -Math.log(losing),
        Map.of());
  }
}
