package io.github.recognitron.operators;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * The operator on a pattern with its neighbours, each reduced by an operator of its own:
 * T⟨φ<sub>−1</sub>, φ<sub>0</sub>, φ<sub>+1</sub>⟩ = ⟨T<sub>−1</sub>φ<sub>−1</sub>,
 * T<sub>0</sub>φ<sub>0</sub>, T<sub>+1</sub>φ<sub>+1</sub>⟩ (Suzuki, 3.64), for any number of
 * members. A pattern is its members' vectors, end to end.
 *
 * @param members the operator of each member, in order
 * @param width the length of each member's vector
 */
public record ContextOperator(List<ModelOperator<float[]>> members, int width)
    implements ModelOperator<float[]>, Part {
  public ContextOperator {
    members = List.copyOf(members);
    Require.that(!members.isEmpty() && width > 0, "a context needs members, and they need values");
  }

  /** Returns the operator on triples that treats the three alike. */
  public static ContextOperator triple(ModelOperator<float[]> each, int width) {
    return new ContextOperator(List.of(each, each, each), width);
  }

  /** Returns the space that this operator works in. */
  public VectorSpace space() {
    return new VectorSpace(Math.multiplyExact(members.size(), width));
  }

  @Override
  public float[] apply(float[] pattern) {
    space().check(pattern);
    float[] model = new float[pattern.length];
    for (int k = 0; k < members.size(); k++) {
      float[] member = Arrays.copyOfRange(pattern, k * width, (k + 1) * width);
      System.arraycopy(members.get(k).apply(member), 0, model, k * width, width);
    }
    return model;
  }

  @Override
  public String partName() {
    return "context-operator";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(members).writeInt(width);
  }
}
