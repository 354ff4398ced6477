package io.github.recognitron.recall.segments;

/** Takes the label of each frame in turn. */
@FunctionalInterface
public interface FrameLabels {
  /** Takes the next frame's label, by its number, and the share of the evidence that it has. */
  void frame(int label, double share);
}
