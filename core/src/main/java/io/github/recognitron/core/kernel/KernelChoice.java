package io.github.recognitron.core.kernel;

import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Picks the kernels, once, and remembers why. */
record KernelChoice(Kernels kernels, String description) {
  static final KernelChoice INSTANCE = make();

  private static KernelChoice make() {
    if ("plain".equals(System.getProperty("recognitron.kernels"))) {
      return plain("recognitron.kernels is set to plain");
    }
    try {
      for (Kernels.Provider provider :
          ServiceLoader.load(Kernels.Provider.class, Kernels.class.getClassLoader())) {
        Kernels kernels = provider.create();
        return new KernelChoice(kernels, kernels.toString());
      }
      return plain("recognitron-simd is not on the class path");
    } catch (UnsupportedOperationException | LinkageError | ServiceConfigurationError e) {
      return plain(String.valueOf(e.getMessage()));
    }
  }

  private static KernelChoice plain(String reason) {
    return new KernelChoice(Kernels.plain(), "plain kernels, because " + reason);
  }
}
