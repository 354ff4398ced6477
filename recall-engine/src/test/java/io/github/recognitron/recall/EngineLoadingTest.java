package io.github.recognitron.recall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.ModelFileException;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class EngineLoadingTest {
  /** Scores by direction, which 0 does not have. */
  private record Direction(int dimension) implements SimilarityMeasure<float[]>, Part {
    @Override
    public Categories<float[]> categories() {
      return Categories.of(List.of("x", "y"), List.of(new float[] {1, 0}, new float[] {0, 1}));
    }

    @Override
    public Scores logAffinities(float[] pattern, CategorySet among) {
      new VectorSpace(dimension).check(pattern);
      Require.that(Vectors.peak(pattern) > 0, "0 has no direction");
      return Scores.of(
          new double[] {Math.log(Math.abs(pattern[0])), Math.log(Math.abs(pattern[1]))});
    }

    @Override
    public String partName() {
      return "test.direction";
    }

    @Override
    public void save(PartWriter out) {
      out.writeInt(dimension);
    }
  }

  private static RecallEngine<float[]> reloaded(Direction measure) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(RecallEngine.of(new VectorSpace(2), new IdentityOperator<>(), measure), bytes);
    return ModelFile.load(
        new ByteArrayInputStream(bytes.toByteArray()),
        RecallEngine.class,
        (name, in) -> name.equals("test.direction") ? new Direction(in.readInt()) : null);
  }

  @Test
  void aMeasureThatRefusesZeroStillLoads() throws IOException {
    assertThat(reloaded(new Direction(2)).recall(new float[] {1, 5}).label()).contains("y");
  }

  @Test
  void partsThatDoNotFitAreRefused() {
    assertThatThrownBy(() -> reloaded(new Direction(3))).isInstanceOf(ModelFileException.class);
  }
}
