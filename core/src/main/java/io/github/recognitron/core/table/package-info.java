/** Tables: what each column is taken for, and rows of named, typed cells. */
@NullMarked
package io.github.recognitron.core.table;

import org.jspecify.annotations.NullMarked;
