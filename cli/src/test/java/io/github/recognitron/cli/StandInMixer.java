package io.github.recognitron.cli;

import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.TargetDataLine;
import javax.sound.sampled.spi.MixerProvider;

/** Offers Java Sound a microphone that plays prepared samples, and works only at 48 kHz. */
public final class StandInMixer extends MixerProvider {
  static final AudioFormat FORMAT =
      new AudioFormat(48_000, 16, 1, /* signed= */ true, /* bigEndian= */ false);
  private static final Mixer.Info INFO = new Mixer.Info("Stand-in microphone", "", "", "") {};

  static volatile InputStream sound = InputStream.nullInputStream();
  static final AtomicBoolean OPEN = new AtomicBoolean();

  /** For the service loader. */
  public StandInMixer() {}

  @Override
  public Mixer.Info[] getMixerInfo() {
    return new Mixer.Info[] {INFO};
  }

  @Override
  public Mixer getMixer(Mixer.Info info) {
    if (!INFO.equals(info)) {
      throw new IllegalArgumentException("no such mixer");
    }
    return proxy(
        Mixer.class, (mixer, method, args) -> method.getName().equals("getLine") ? line() : true);
  }

  private static TargetDataLine line() {
    return proxy(
        TargetDataLine.class,
        (line, method, args) ->
            switch (method.getName()) {
              case "open" -> {
                if (!FORMAT.matches((AudioFormat) args[0])) {
                  throw new LineUnavailableException();
                }
                yield OPEN.getAndSet(true);
              }
              case "close" -> OPEN.getAndSet(false);
              case "getFormat" -> FORMAT;
              case "read" -> sound.readNBytes((byte[]) args[0], (int) args[1], (int) args[2]);
              default -> null;
            });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            StandInMixer.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
