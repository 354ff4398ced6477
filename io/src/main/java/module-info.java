/** Audio, label, table and image files. */
@SuppressWarnings("requires-automatic")
module io.github.recognitron.io {
  requires transitive io.github.recognitron.core;
  requires ch.randelshofer.fastdoubleparser;
  requires com.drew.metadata;
  requires commons.math3;
  requires de.siegmar.fastcsv;
  requires java.desktop;
  requires org.apache.commons.io;

  exports io.github.recognitron.io;
}
