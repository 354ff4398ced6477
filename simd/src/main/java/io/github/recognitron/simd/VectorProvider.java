package io.github.recognitron.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import io.github.recognitron.core.kernel.Kernels;
import java.lang.management.ManagementFactory;

/** Offers the vectorised kernels where they would be fast. */
public final class VectorProvider implements Kernels.Provider {
  /** For the service loader. */
  public VectorProvider() {}

  @Override
  public Kernels create() {
    need(
        ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent(),
        "the JVM was started without --add-modules jdk.incubator.vector");
    // Vector code that the C2 compiler does not turn into instructions is hundreds of times slower.
    var jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    try {
      need(
          jvm != null
              && isOn(jvm, "UseCompiler")
              && (!isOn(jvm, "TieredCompilation")
                  || jvm.getVMOption("TieredStopAtLevel").getValue().equals("4")),
          "this JVM does not run the C2 compiler");
      need(jvm != null && isOn(jvm, "UseFMA"), "the processor has no fused multiply-add");
    } catch (IllegalArgumentException e) {
      throw new UnsupportedOperationException("this JVM is not HotSpot", e);
    }
    need(
        VectorKernels.lanes() >= 4 && VectorKernels.lanes() <= Kernels.WARP_LANES,
        "the processor's vectors are not of 128 to 512 bits");
    return new VectorKernels();
  }

  private static boolean isOn(HotSpotDiagnosticMXBean jvm, String option) {
    return Boolean.parseBoolean(jvm.getVMOption(option).getValue());
  }

  private static void need(boolean condition, String otherwise) {
    if (!condition) {
      throw new UnsupportedOperationException(otherwise);
    }
  }
}
