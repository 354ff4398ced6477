/** Helpers that the modules share. They are not part of the API, and may change in any release. */
@NullMarked
package io.github.recognitron.core.internal;

import org.jspecify.annotations.NullMarked;
