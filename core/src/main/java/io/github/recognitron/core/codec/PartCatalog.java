package io.github.recognitron.core.codec;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Reads parts by name. Only what a catalog knows can be made from a model file: no class is ever
 * loaded because a file names it.
 *
 * <p>Catalogs are found by {@link ServiceLoader}, or passed to {@link ModelFile#load}. A file may
 * come from a stranger, so build parts through constructors that check their arguments.
 */
@FunctionalInterface
public interface PartCatalog {
  /** Reads the fields of the named part, or returns null, reading nothing, for an unknown name. */
  @Nullable Object read(String name, PartReader in);
}
