/** Learns a template for each word from its takes and from other speech, and spots it. */
@NullMarked
package io.github.recognitron.recall.keywords;

import org.jspecify.annotations.NullMarked;
