package io.github.recognitron.io;

import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.tiff.TiffMetadataReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes an image file as it was stored, or says from its header why it will not. */
final class ImageDecoder {
  private static final long LARGEST_BYTES = 1L << 30;

  /** What labelling takes for each pixel: its mask, and that mask as an image to write. */
  private static final int WORKING_BYTES = 4;

  private ImageDecoder() {}

  /** Opens an image's bytes from their start. */
  @FunctionalInterface
  private interface Source {
    BufferedInputStream open() throws IOException;
  }

  static DecodedImage read(Path file) throws IOException {
    // A pipe cannot be read twice, as its orientation would need.
    return read(file.toString(), () -> Inputs.open(file), Files.isRegularFile(file));
  }

  static DecodedImage read(byte[] bytes, String name) throws IOException {
    return read(name, () -> new BufferedInputStream(new ByteArrayInputStream(bytes)), true);
  }

  private static DecodedImage read(String file, Source source, boolean reopens) throws IOException {
    try (BufferedInputStream bytes = source.open()) {
      String start = Inputs.peek(bytes, Signatures.LENGTH);
      try (ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        // WBMP has no signature, so its reader would claim other files.
        if (!readers.hasNext() || start.startsWith("\0")) {
          throw Faults.problem(file, Signatures.mismatch(start, "PNG, JPEG, BMP, TIFF or GIF"));
        }
        ImageReader reader = ablest(readers, in);
        try {
          String format = reader.getFormatName().toLowerCase(Locale.ROOT);
          return new DecodedImage(
              decode(file, reader),
              format.equals("jpeg"),
              reopens ? orientation(file, source, format) : 1);
        } finally {
          reader.dispose();
        }
      }
    }
  }

  /** TIFF has two readers, and each knows layouts that the other does not. */
  private static ImageReader ablest(Iterator<ImageReader> readers, ImageInputStream in)
      throws IOException {
    while (true) {
      ImageReader reader = readers.next();
      reader.setInput(in, !readers.hasNext(), true);
      try {
        if (!readers.hasNext() || reader.getImageTypes(0).hasNext()) {
          return reader;
        }
      } catch (IOException | RuntimeException unknownLayout) {
        // The last reader says what is wrong.
      }
      reader.dispose();
      in.seek(0);
    }
  }

  private static BufferedImage decode(String file, ImageReader reader) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    String refusal;
    try {
      ImageTypeSpecifier type = storedType(reader);
      refusal = refusal(reader, type);
      if (type != null && refusal.isEmpty()) {
        ImageReadParam asStored = reader.getDefaultReadParam();
        asStored.setDestination(type.createBufferedImage(reader.getWidth(0), reader.getHeight(0)));
        BufferedImage image = reader.read(0, asStored);
        // The JPEG decoder only warns, and paints what is lacking grey.
        if (warnings.stream().noneMatch(w -> w.matches("(?is).*(truncated|premature).*"))) {
          return image;
        }
        refusal = "the image is cut short or damaged";
      }
    } catch (IOException | RuntimeException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error; // The PNG decoder wraps it, but the file is not at fault.
      }
      throw new IOException(
          file
              + ": this "
              + reader.getFormatName().toUpperCase(Locale.ROOT)
              + " is damaged, or of a kind that Java cannot decode"
              + (e.getMessage() == null ? "" : " (" + e.getMessage() + ")"),
          e);
    }
    throw Faults.problem(file, refusal);
  }

  /** The first type of a JPEG converts from its colour profile, which no other format's does. */
  private static @Nullable ImageTypeSpecifier storedType(ImageReader reader) throws IOException {
    List<ImageTypeSpecifier> types = new ArrayList<>();
    reader.getImageTypes(0).forEachRemaining(types::add);
    for (ImageTypeSpecifier type : types) {
      ColorSpace space = type.getColorModel().getColorSpace();
      if (space.getType() == ColorSpace.TYPE_RGB && !space.isCS_sRGB()) {
        return type;
      }
    }
    return types.isEmpty() ? null : types.get(0);
  }

  /** Says from the header alone why the image will not be decoded, or returns an empty string. */
  private static String refusal(ImageReader reader, @Nullable ImageTypeSpecifier type)
      throws IOException {
    long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
    if (pixels > ImageFiles.MOST_PIXELS) {
      return "it has " + pixels + " pixels, and the limit is " + ImageFiles.MOST_PIXELS;
    }
    ColorModel model = type == null ? null : type.getColorModel();
    if (model == null
        || (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY
            && model.getColorSpace().getType() != ColorSpace.TYPE_RGB)) {
      return "its colours are CMYK, or otherwise neither grey nor RGB; convert it to RGB";
    }
    if (model.getTransferType() == DataBuffer.TYPE_SHORT) {
      return "its samples are signed; convert them to unsigned ones";
    }
    if (Arrays.stream(model.getComponentSize()).anyMatch(bits -> bits < 1)) {
      return "the image is damaged: a channel has no bits";
    }
    long bytes = pixels * model.getPixelSize() / 8;
    return bytes > LARGEST_BYTES
        ? "its pixels pass the limit of 1 GiB"
        : Heap.shortage("its " + pixels + " pixels", bytes + pixels * WORKING_BYTES);
  }

  private static int orientation(String file, Source source, String format) throws IOException {
    if (!format.matches("jpeg|tiff?")) {
      return 1;
    }
    try (InputStream in = source.open()) {
      Metadata metadata =
          format.equals("jpeg")
              ? JpegMetadataReader.readMetadata(in, List.of(new ExifReader()))
              : TiffMetadataReader.readMetadata(in);
      ExifIFD0Directory exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
      Integer value = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
      return value == null ? 1 : value;
    } catch (ImageProcessingException | IOException | RuntimeException e) {
      throw new IOException(file + ": its Exif data is damaged", e);
    }
  }
}
