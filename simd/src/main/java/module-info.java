/** The numeric kernels on the Vector API, picked up when present. */
module io.github.recognitron.simd {
  requires transitive io.github.recognitron.core;
  requires java.management;
  requires jdk.management;
  requires static jdk.incubator.vector;

  provides io.github.recognitron.core.kernel.Kernels.Provider with
      io.github.recognitron.simd.VectorProvider;
}
