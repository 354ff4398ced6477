/** Ready-made recognisers and their model files: the one dependency that most users take. */
@NullMarked
package io.github.recognitron.sdk;

import org.jspecify.annotations.NullMarked;
