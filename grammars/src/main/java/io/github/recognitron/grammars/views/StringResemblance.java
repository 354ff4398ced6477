package io.github.recognitron.grammars.views;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Symbols;
import java.util.ArrayList;
import java.util.List;

/** The mean, over some views, of exp(−distance / the view's usual distance). */
public final class StringResemblance implements Resemblance<Symbols>, Part {
  private final StringLens lens;
  private final List<Scaled> views;

  /** A view with its usual distance. */
  record Scaled(StringView view, double usual) {
    Scaled {
      Require.that(usual > 0, "a usual distance cannot be %s", usual);
    }

    float resemblance(double distance) {
      return (float) Math.exp(-distance / usual);
    }
  }

  StringResemblance(StringLens lens, List<Scaled> views) {
    Require.that(!views.isEmpty(), "strings need a view to be compared in");
    this.lens = lens;
    this.views = views;
  }

  StringLens lens() {
    return lens;
  }

  List<Scaled> views() {
    return views;
  }

  @Override
  public FeatureMap<Symbols> to(List<Symbols> landmarks) {
    var measures = views.stream().map(each -> lens.distances(each.view(), landmarks)).toList();
    return string -> {
      float[] row = new float[landmarks.size()];
      for (int v = 0; v < views.size(); v++) {
        double[] distances = measures.get(v).apply(string);
        Scaled view = views.get(v);
        for (int i = 0; i < row.length; i++) {
          row[i] += view.resemblance(distances[i]) / views.size();
        }
      }
      return row;
    };
  }

  @Override
  public String partName() {
    return "string-resemblance";
  }

  @Override
  public void save(PartWriter out) {
    out.write(lens).writeInt(views.size());
    views.forEach(each -> out.writeEnum(each.view()).writeDouble(each.usual()));
  }

  /** Reads what {@link #save} wrote. */
  public static StringResemblance read(PartReader in) {
    StringLens lens = in.read(StringLens.class);
    List<Scaled> views = new ArrayList<>();
    for (int v = in.readInt(); v > 0; v--) {
      views.add(new Scaled(in.readEnum(StringView.class), in.readDouble()));
    }
    return new StringResemblance(lens, List.copyOf(views));
  }
}
