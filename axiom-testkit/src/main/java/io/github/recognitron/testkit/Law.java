package io.github.recognitron.testkit;

import io.github.recognitron.core.PatternSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One named clause of an axiom. Its check throws {@link AssertionError} with a counterexample. */
record Law(String name, Runnable check) {
  /** Runs the check. A part that throws has broken the law too. */
  void verify() {
    try {
      check.run();
    } catch (AssertionError e) {
      throw new AssertionError(name + " is broken: " + e.getMessage(), e);
    } catch (RuntimeException e) {
      throw new AssertionError(name + " is broken: " + e, e);
    }
  }

  /** Returns a message for each law that is broken. */
  static List<String> violations(List<Law> laws) {
    List<String> violations = new ArrayList<>();
    for (Law law : laws) {
      try {
        law.verify();
      } catch (AssertionError e) {
        violations.add(String.valueOf(e.getMessage()));
      }
    }
    return violations;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for users.
  static AssertionError broken(String format, Object... arguments) {
    return new AssertionError(String.format(Locale.ROOT, format, arguments));
  }

  /** Checks each pattern, and names the one for which a part throws. */
  static <P> void forEach(PatternSpace<P> space, List<P> patterns, Consumer<P> check) {
    for (P pattern : patterns) {
      try {
        check.accept(pattern);
      } catch (RuntimeException e) {
        throw new AssertionError("φ = " + space.describe(pattern) + " gave " + e, e);
      }
    }
  }
}
