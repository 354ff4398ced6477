/** Examples that repeat, exactly or nearly, and would vouch for each other while held out. */
@NullMarked
package io.github.recognitron.classifiers.copies;

import org.jspecify.annotations.NullMarked;
