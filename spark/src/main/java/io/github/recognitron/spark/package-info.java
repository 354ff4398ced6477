/** Apache Spark stages: pipelines, recognition over data sets, and all-pairs distances. */
@NullMarked
package io.github.recognitron.spark;

import org.jspecify.annotations.NullMarked;
