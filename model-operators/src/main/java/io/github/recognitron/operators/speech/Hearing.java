package io.github.recognitron.operators.speech;

import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Turns a stream of band powers into frames that hold the net's own, then its guess from −1 to 1 at
 * whether anybody speaks, then the {@link Timbre}. It allocates nothing. Not safe to share.
 */
final class Hearing {
  static final int SPEECH = SpeechNet.CHANNELS;
  static final int TIMBRE = SPEECH + 1;
  static final int SIZE = TIMBRE + Timbre.SIZE;

  private static final int ROWS = 16;
  private static final float[] SILENCE = {};

  private final SpeechNet net;
  private final Consumer<float[]> sink;
  private final NetInput input = new NetInput();
  private final Forward forward;
  private final float[][] timbres = new float[ROWS + Weights.LOOK_AHEAD][Timbre.SIZE];
  private final float[] frame = new float[SIZE];
  private long heard;
  private long done;
  private int pending;

  /** The sink is lent each frame, which it may change but not keep. */
  Hearing(SpeechNet net, Consumer<float[]> sink) {
    this.net = net;
    this.sink = sink;
    forward = Forward.forgetful(net.packed.weights, ROWS);
    forward.continueFrom(net.atRest);
  }

  /** Returns the frames of a whole clip. */
  static float[][] of(SpeechNet net, float[][] powers) {
    List<float[]> frames = new ArrayList<>();
    Hearing hearing = new Hearing(net, frame -> frames.add(frame.clone()));
    for (float[] each : powers) {
      hearing.accept(each);
    }
    hearing.flush();
    return frames.toArray(new float[0][]);
  }

  /** Takes the next powers. The net is faster on several frames, so they may wait for a drain. */
  void accept(float[] powers) {
    heard++;
    if (input.accept(powers, forward.inputs[pending])) {
      Timbre.of(forward.inputs[pending], timbres[(int) ((done + pending) % timbres.length)]);
      if (++pending == ROWS) {
        drain();
      }
    }
  }

  /** Delivers every frame that can be known. */
  void drain() {
    int rows = pending;
    if (rows == 0) {
      return;
    }
    pending = 0;
    forward.run(net.packed, rows);
    for (int t = 0; t < rows; t++) {
      long index = done++ - Weights.LOOK_AHEAD;
      if (index >= 0) {
        System.arraycopy(forward.outputs[t], 0, frame, 0, TIMBRE);
        for (int c = 0; c < SpeechNet.CHANNELS; c++) {
          frame[c] -= net.centre[c];
        }
        Rows.setLength(frame, 0, SpeechNet.CHANNELS, 1);
        System.arraycopy(timbres[(int) (index % timbres.length)], 0, frame, TIMBRE, Timbre.SIZE);
        sink.accept(frame);
      }
    }
  }

  /** Ends the stream as if silence followed, then starts again. */
  void flush() {
    long due = (heard + NetInput.STRIDE - 1) / NetInput.STRIDE + Weights.LOOK_AHEAD;
    while (done + pending < due) {
      accept(SILENCE);
    }
    drain();
    reset();
  }

  void reset() {
    input.reset();
    forward.continueFrom(net.atRest);
    heard = 0;
    done = 0;
    pending = 0;
  }
}
