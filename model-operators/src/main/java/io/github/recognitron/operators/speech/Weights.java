package io.github.recognitron.operators.speech;

import io.github.recognitron.core.Vectors;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/**
 * The speech net's matrices, each with a row for an input and a column for an output. There are no
 * biases, as the net's last input is a constant. A gradient has the same shape.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Weights(float[][] entry, List<Block> blocks, float[][] exit) {
  /** The frames that a block's convolution covers. */
  static final int TAPS = 5;

  /** The first so many blocks each look one frame ahead. */
  static final int LOOK_AHEAD = 4;

  /** A convolution in each channel, oldest frame first, and two dense layers. */
  record Block(float[][] taps, float[][] inner, float[][] outer) {}

  /** Returns weights to start training from, in which every block passes its input on. */
  static Weights random(int width, int depth, int outputs, SplittableRandom random) {
    List<Block> blocks = new ArrayList<>();
    for (int b = 0; b < depth; b++) {
      float[][] taps = random(TAPS, width, random);
      for (int c = 0; c < width; c++) {
        taps[present(b)][c] += 0.5f;
      }
      blocks.add(new Block(taps, random(width, width, random), new float[width][width]));
    }
    return new Weights(
        random(NetInput.SIZE, width, random), blocks, random(width, outputs, random));
  }

  /** Returns a matrix that about keeps the size of what it multiplies. */
  static float[][] random(int inputs, int outputs, SplittableRandom random) {
    float[][] matrix = new float[inputs][outputs];
    for (float[] row : matrix) {
      for (int j = 0; j < outputs; j++) {
        row[j] = (float) (random.nextDouble(-1, 1) * Math.sqrt(2.0 / inputs));
      }
    }
    return matrix;
  }

  /** Returns the tap that covers the frame which a block's output stands for. */
  static int present(int block) {
    return block < LOOK_AHEAD ? TAPS - 2 : TAPS - 1;
  }

  int width() {
    return exit.length;
  }

  int outputs() {
    return exit[0].length;
  }

  List<float[][]> matrices() {
    List<float[][]> all = new ArrayList<>();
    all.add(entry);
    blocks.forEach(block -> all.addAll(List.of(block.taps(), block.inner(), block.outer())));
    all.add(exit);
    return all;
  }

  Weights map(UnaryOperator<float[][]> change) {
    List<Block> changed = new ArrayList<>();
    for (Block b : blocks) {
      changed.add(
          new Block(change.apply(b.taps()), change.apply(b.inner()), change.apply(b.outer())));
    }
    return new Weights(change.apply(entry), changed, change.apply(exit));
  }

  /** Writes the number of blocks, then each matrix as its shape, a step and 16-bit multiples. */
  void write(DataOutputStream out) throws IOException {
    out.writeInt(blocks.size());
    for (float[][] matrix : matrices()) {
      write(matrix, out);
    }
  }

  static void write(float[][] matrix, DataOutputStream out) throws IOException {
    float step = Float.MIN_NORMAL;
    for (float[] row : matrix) {
      step = Math.max(step, Vectors.peak(row) / Short.MAX_VALUE);
    }
    out.writeInt(matrix.length);
    out.writeInt(matrix[0].length);
    out.writeFloat(step);
    for (float[] row : matrix) {
      for (float weight : row) {
        out.writeShort(Math.round(weight / step));
      }
    }
  }

  static Weights read(DataInputStream in) throws IOException {
    int depth = in.readInt();
    float[][] entry = matrix(in);
    List<Block> blocks = new ArrayList<>();
    for (int b = 0; b < depth; b++) {
      blocks.add(new Block(matrix(in), matrix(in), matrix(in)));
    }
    return new Weights(entry, blocks, matrix(in));
  }

  static float[][] matrix(DataInputStream in) throws IOException {
    float[][] matrix = new float[in.readInt()][in.readInt()];
    float step = in.readFloat();
    short[] multiples = new short[matrix[0].length];
    byte[] bytes = new byte[Short.BYTES * multiples.length * matrix.length];
    in.readFully(bytes);
    ShortBuffer all = ByteBuffer.wrap(bytes).asShortBuffer();
    for (float[] row : matrix) {
      all.get(multiples);
      for (int j = 0; j < row.length; j++) {
        row[j] = step * multiples[j];
      }
    }
    return matrix;
  }
}
