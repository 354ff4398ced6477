/** The pages of {@code --report}: each is one HTML file that runs no script and fetches nothing. */
@NullMarked
package io.github.recognitron.cli.report;

import org.jspecify.annotations.NullMarked;
