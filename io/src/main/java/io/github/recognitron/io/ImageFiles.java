package io.github.recognitron.io;

import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.codec.AtomicFile;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads pictures and masks from PNG, JPEG, BMP, TIFF and GIF files, and writes masks as PNG. */
public final class ImageFiles {
  /** The most pixels in an image. */
  static final int MOST_PIXELS = 210_000_000;

  /**
   * The extensions that mark a folder's files as images. Some kinds that cannot be read are among
   * them, so that they are refused by name and never silently left out.
   */
  public static final Set<String> EXTENSIONS =
      Set.of(
          "png", "jpg", "jpeg", "bmp", "tif", "tiff", "gif", "webp", "heic", "heif", "avif", "jfif",
          "jpe", "jp2", "jxl", "pgm", "ppm", "pbm", "pnm");

  private ImageFiles() {}

  /** Reads a picture, which takes the memory of its decoded file and no more. */
  public static Picture read(Path file) throws IOException {
    return new FilePicture(ImageDecoder.read(file), file.toString());
  }

  /** Reads a picture from the bytes of its file, which messages call by a name. */
  public static Picture read(byte[] bytes, String name) throws IOException {
    return new FilePicture(ImageDecoder.read(bytes, name), name);
  }

  /** Reads a mask: each colour is a label, and transparent pixels have none. */
  public static Mask readMask(Path file) throws IOException {
    return readMask(file, Set.of());
  }

  /**
   * Reads a mask in which further pixels have no label.
   *
   * @param ignored each a stored number, such as {@code 255}, or a colour, such as {@code #e0e0c0}
   */
  public static Mask readMask(Path file, Set<String> ignored) throws IOException {
    return new FileMask(file, ignored, new HashMap<>());
  }

  /** Reads a folder with {@code images} and {@code masks}, paired by name without the extension. */
  public static List<MaskedPicture> masked(Path folder) throws IOException {
    return masked(folder, Set.of());
  }

  /** Reads such a folder, with the masks as {@link #readMask(Path, Set)} gives them. */
  public static List<MaskedPicture> masked(Path folder, Set<String> ignored) throws IOException {
    Path imageFolder = subfolder(folder, "images");
    Map<String, Path> images = byStem(imageFolder);
    Map<String, Path> masks = byStem(subfolder(folder, "masks"));
    requirePartners(images, masks, "masks");
    requirePartners(masks, images, "images");
    List<MaskedPicture> pairs = new ArrayList<>();
    Map<Integer, Long> values = new HashMap<>();
    for (var image : images.entrySet()) {
      Inputs.checkCancelled();
      Picture picture = read(image.getValue());
      Mask mask = new FileMask(Objects.requireNonNull(masks.get(image.getKey())), ignored, values);
      try {
        pairs.add(new MaskedPicture(picture, mask, Folders.name(imageFolder, image.getValue())));
      } catch (IllegalArgumentException e) {
        throw new IOException(imageFolder + ": " + e.getMessage(), e);
      }
    }
    return List.copyOf(pairs);
  }

  private static Path subfolder(Path folder, String name) throws IOException {
    for (Path entry : Folders.entries(folder)) {
      if (Files.isDirectory(entry) && Folders.name(entry).equalsIgnoreCase(name)) {
        return entry;
      }
    }
    throw Faults.problem(folder, "expected a subfolder called " + name);
  }

  private static Map<String, Path> byStem(Path folder) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    for (Path file : Folders.files(folder, EXTENSIONS)) {
      Path twin = files.put(Folders.stem(folder, file), file);
      if (twin != null) {
        throw Faults.problem(file, "it has the same name as " + Folders.name(twin));
      }
    }
    if (files.isEmpty()) {
      throw Faults.problem(folder, "it holds no images");
    }
    return files;
  }

  private static void requirePartners(
      Map<String, Path> files, Map<String, Path> others, String where) throws IOException {
    for (var file : files.entrySet()) {
      if (!others.containsKey(file.getKey())) {
        throw Faults.problem(file.getValue(), "there is no file of the same name in " + where);
      }
    }
  }

  /**
   * Writes a mask, whole or not at all, as a PNG of 8 bits a channel that is not interlaced. It is
   * grey if all its colours are, and has alpha only if some pixel is unlabelled.
   */
  public static void write(Path file, Mask mask) throws IOException {
    BufferedImage image = new BufferedImage(mask.width(), mask.height(), imageType(mask));
    WritableRaster raster = image.getRaster();
    int bands = raster.getNumBands();
    int[] row = new int[mask.width() * bands];
    for (int y = 0; y < mask.height(); y++) {
      for (int x = 0; x < mask.width(); x++) {
        int colour = mask.colour(x, y);
        int rgba = colour == Mask.UNLABELLED ? 0 : (colour << 8) | 0xff;
        for (int band = 0; band < bands; band++) {
          row[x * bands + band] = (rgba >> (24 - 8 * band)) & 0xff;
        }
      }
      raster.setPixels(0, y, mask.width(), 1, row);
    }
    writePng(file, image);
  }

  /** Writes a picture as an 8-bit PNG, grey or colour as the picture is, whole or not at all. */
  public static void write(Path file, Picture picture) throws IOException {
    int type =
        picture.channels() == 1 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_3BYTE_BGR;
    BufferedImage image = new BufferedImage(picture.width(), picture.height(), type);
    float[] values = new float[picture.width() * picture.channels()];
    int[] row = new int[values.length];
    for (int y = 0; y < picture.height(); y++) {
      picture.read(0, y, picture.width(), values, 0);
      Arrays.setAll(row, i -> Math.round(255 * values[i]));
      image.getRaster().setPixels(0, y, picture.width(), 1, row);
    }
    writePng(file, image);
  }

  private static void writePng(Path file, BufferedImage image) throws IOException {
    AtomicFile.write(
        file,
        out -> {
          try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", png);
          }
        });
  }

  private static int imageType(Mask mask) {
    boolean grey = true;
    for (int y = 0; y < mask.height(); y++) {
      for (int x = 0; x < mask.width(); x++) {
        int colour = mask.colour(x, y);
        if (colour == Mask.UNLABELLED) {
          return BufferedImage.TYPE_4BYTE_ABGR;
        }
        grey &= DecodedImage.isGrey(colour);
      }
    }
    return grey ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_3BYTE_BGR;
  }
}
