package io.github.recognitron.grammars;

import java.util.List;

/**
 * A sentence of a grammar, and how a string becomes it.
 *
 * @param edits in order of position; {@link Edit#apply} turns the string into the sentence
 * @param cost the distance or, for the likeliest correction, the negative logarithm of the
 *     probability of the parse and the channel's steps together
 */
public record Correction(Symbols sentence, List<Edit> edits, Parse parse, double cost) {
  public Correction {
    edits = List.copyOf(edits);
  }
}
