package io.github.recognitron.core.kernel;

/** Many frames, packed so that other frames can be compared with all of them at once. Immutable. */
public interface FrameTable {
  /**
   * Overwrites the start of row i of {@code distances} with the squared Euclidean distance from
   * frame i to each packed frame, for i below {@code count}. They are sums of direct differences,
   * so equal frames are exactly 0 apart. Nothing is allocated.
   */
  void squaredDistances(float[][] frames, int count, float[][] distances);
}
