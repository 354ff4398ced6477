package io.github.recognitron.spark;

import io.github.recognitron.sdk.Classifier;
import java.io.Serializable;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A classifier with its broadcast, which the copies of a model share. */
final class Shipment implements Serializable {
  private static final long serialVersionUID = 1;

  private final Parcel<Classifier<?, ?>> parcel;
  private transient @Nullable SparkContext destination;
  private transient @Nullable Broadcast<Parcel<Classifier<?, ?>>> broadcast;

  Shipment(Classifier<?, ?> classifier) {
    parcel = new Parcel<>(classifier);
  }

  Classifier<?, ?> classifier() {
    return parcel.open();
  }

  synchronized Broadcast<Parcel<Classifier<?, ?>>> to(SparkContext context) {
    if (broadcast == null || !context.equals(destination)) {
      broadcast = JavaSparkContext.fromSparkContext(context).broadcast(parcel);
      destination = context;
    }
    return broadcast;
  }
}
