package io.github.recognitron.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFilesTest extends Scratch {
  private static byte[] encode(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(ImageIO.write(image, format, out)).isTrue();
    return out.toByteArray();
  }

  private Path save(String name, BufferedImage image, int... samples) throws IOException {
    image.getRaster().setPixels(0, 0, image.getWidth(), 1, samples);
    return write(name, encode(image, Folders.extension(Path.of(name))));
  }

  private static BufferedImage pair(int type) {
    return new BufferedImage(2, 1, type);
  }

  private static float[] row(Picture picture) {
    float[] values = new float[picture.width() * picture.channels()];
    picture.read(0, 0, picture.width(), values, 0);
    return values;
  }

  private static int[] colours(Mask mask) {
    return IntStream.range(0, mask.width()).map(x -> mask.colour(x, 0)).toArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "tiff", "gif"})
  void greyKeepsItsStoredValues(String format) throws IOException {
    Path file = save("a." + format, pair(BufferedImage.TYPE_BYTE_GRAY), 51, 255);
    assertThat(row(ImageFiles.read(file))).containsExactly(0.2f, 1);
    assertThat(colours(ImageFiles.readMask(file))).containsExactly(0x333333, 0xffffff);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "tiff"})
  void colourIsRedGreenBlue(String format) throws IOException {
    Path file = save("a." + format, pair(BufferedImage.TYPE_3BYTE_BGR), 255, 51, 0, 0, 0, 255);
    assertThat(row(ImageFiles.read(file)))
        .containsExactly(1, 0.2f, 0, 0, 0, 1)
        .isEqualTo(row(Picture.ofRgb(2, 1, new int[] {0xff3300, 0xff0000ff})));
    assertThat(colours(ImageFiles.readMask(file))).containsExactly(0xff3300, 0x0000ff);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "tiff"})
  void sixteenBitsKeepTheirDetailAndTheirClasses(String format) throws IOException {
    Path file = save("a." + format, pair(BufferedImage.TYPE_USHORT_GRAY), 1, 65535);
    assertThat(row(ImageFiles.read(file))).containsExactly(1 / 65535f, 1);
    assertThat(colours(ImageFiles.readMask(file))).containsExactly(0x010101, 0xffffff);
    Path deep = save("b." + format, pair(BufferedImage.TYPE_USHORT_GRAY), 300, 301);
    assertRefused(() -> ImageFiles.readMask(deep), "8 bits");
  }

  @Test
  void transparentPixelsAreUnlabelled() throws IOException {
    var palette =
        new IndexColorModel(1, 2, new byte[] {0, -1}, new byte[] {0, 51}, new byte[] {0, 0}, 0);
    for (Path file :
        List.of(
            save("a.png", pair(BufferedImage.TYPE_4BYTE_ABGR), 0, 0, 0, 0, 255, 51, 0, 255),
            save(
                "b.png", new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_BINARY, palette), 0, 1))) {
      assertThat(colours(ImageFiles.readMask(file))).containsExactly(Mask.UNLABELLED, 0xff3300);
      assertThat(row(ImageFiles.read(file))).containsExactly(0, 0, 0, 1, 0.2f, 0);
    }
  }

  /** The stored image is 32 by 16, with its top left corner white. */
  @ParameterizedTest
  @CsvSource({"1,0,0", "2,31,0", "3,31,15", "4,0,15", "5,0,0", "6,15,0", "7,15,31", "8,0,31"})
  void aJpegIsTurnedAsItsExifDataSays(int orientation, int x, int y) throws IOException {
    BufferedImage image = new BufferedImage(32, 16, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setPixels(0, 0, 8, 8, IntStream.generate(() -> 255).limit(64).toArray());
    byte[] jpeg = encode(image, "jpeg");
    String exif =
        "\377\341\0\"Exif\0\0MM\0*\0\0\0\010\0\1\1\022\0\3\0\0\0\1\0"
            + (char) orientation
            + "\0".repeat(6);
    byte[] content =
        Wavs.join(
            Arrays.copyOf(jpeg, 20), Wavs.bytes(exif), Arrays.copyOfRange(jpeg, 20, jpeg.length));
    Picture picture = ImageFiles.read(write("a.jpg", content));
    float[] corner = new float[1];
    picture.read(x, y, 1, corner, 0);
    assertThat(corner[0]).isGreaterThan(0.95f);
    assertThat(picture.width()).isEqualTo(orientation < 5 ? 32 : 16);
  }

  @ParameterizedTest
  @CsvSource({"0x333333,0", "0xff3300,2", "-1,6"})
  void aWrittenMaskIsAPlainPngThatReadsBack(int colour, byte colourType) throws IOException {
    Path file = folder.resolve("a.png");
    ImageFiles.write(file, Mask.of(2, 1, new int[] {colour, 0xffffff}));
    assertThat(colours(ImageFiles.readMask(file))).containsExactly(colour, 0xffffff);
    assertThat(Arrays.copyOfRange(Files.readAllBytes(file), 24, 29))
        .containsExactly(8, colourType, 0, 0, 0);
  }

  @Test
  void damagedAndOversizedImagesAreRefused() throws IOException {
    BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
    noise.getRaster().setPixels(0, 0, 64, 64, new SplittableRandom(1).ints(4096, 0, 256).toArray());
    for (String format : List.of("png", "jpeg", "bmp", "tiff")) {
      byte[] whole = encode(noise, format);
      Path cut = write("cut." + format, Arrays.copyOf(whole, whole.length * 3 / 4));
      assertRefused(() -> ImageFiles.read(cut), "cut." + format, "damaged");
    }
    byte[] huge =
        ByteBuffer.wrap(encode(noise, "png")).putInt(16, 50_000).putInt(20, 50_000).array();
    assertRefused(() -> ImageFiles.read(write("a.png", huge)), "2500000000 pixels", "limit");
    assertRefused(() -> ImageFiles.read(write("a.png", "RIFF....WEBPVP8 ")), "WebP");
    assertRefused(
        () -> ImageFiles.readMask(write("a.jpg", encode(noise, "jpeg"))), "save it as PNG");
  }

  /** Found by fuzzing: its pixels came out as NaN. */
  @Test
  void aTiffWithAChannelOfNoBitsIsRefused() {
    String tiff =
        "SUkqABgAAACAABmP+BMxmACBQSDQeAgACgAAAQMAAQAAAAIAAAABAQMAAQAAAAIAAAACAQMABAAAAJYA"
            + "AAADAQMAAQAAAAUAAAD9/gMAAQAAAAUAAAARAQQAAQAAAAgAAAAVAQMAAQAAAAQAAAAWAQMAAQAAAAIA"
            + "AAAXAQQAAQAAAA8AAAAcAQMAAQAAAAEBAAACAAAAAAAAAAgACAAIAAgA";
    assertRefused(
        () -> ImageFiles.read(write("a.tif", Base64.getDecoder().decode(tiff))), "no bits");
  }

  /** Found by fuzzing: its samples are larger than their declared bits allow. */
  @Test
  void aDamagedImageStaysWithinFullScale() throws IOException {
    String image =
        "SUkqAAgAAAAKAAABBAABAAAAAgAAAAEBBAABAAAAAgAAAAIBAwABAAAAAwAAACABAAAAAAAAAOMAAAYB"
            + "AwABAAAAAQAAABEBBAABAAAAhgAAABYBBAABAAAAAgAAABcBBAEAAAAAgENAAAAAAAAAAAAA/9j/4AAQ"
            + "SkZJRgABAQAAAWppaHN0dXZ3eHl6";
    Picture picture = ImageFiles.read(write("a", Base64.getDecoder().decode(image)));
    float[] values = new float[picture.width() * picture.channels()];
    for (int y = 0; y < picture.height(); y++) {
      picture.read(0, y, picture.width(), values, 0);
      for (float value : values) {
        assertThat(value).isBetween(0f, 1f);
      }
    }
  }

  @Test
  void imagesAndMasksArePairedByName() throws IOException {
    save("Images/a.b.BMP", pair(BufferedImage.TYPE_BYTE_GRAY), 1, 2);
    save("masks/a.b.png", pair(BufferedImage.TYPE_BYTE_GRAY), 3, 4);
    write("masks/.DS_Store", "stray");
    MaskedPicture only = ImageFiles.masked(folder).get(0);
    assertThat(only.name()).isEqualTo("a.b.BMP");
    assertThat(colours(only.mask())).containsExactly(0x030303, 0x040404);

    save("Images/c.png", pair(BufferedImage.TYPE_BYTE_GRAY), 1, 2);
    assertRefused(() -> ImageFiles.masked(folder), "c.png", "same name in masks");
    save("masks/c.png", new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY), 1);
    assertRefused(() -> ImageFiles.masked(folder), "c.png is 2 by 1", "mask is 1 by 1");
  }

  @Test
  void aColourProfileChangesNoFormatsValues() throws IOException {
    ColorModel linear =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB),
            false,
            false,
            Transparency.OPAQUE,
            DataBuffer.TYPE_BYTE);
    BufferedImage tagged =
        new BufferedImage(linear, linear.createCompatibleWritableRaster(2, 1), false, null);
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    byte[] plain =
        Files.readAllBytes(
            save("a.jpeg", pair(BufferedImage.TYPE_3BYTE_BGR), 200, 60, 40, 200, 60, 40));
    byte[] marker =
        ByteBuffer.allocate(4).putChar((char) 0xffe2).putChar((char) (16 + profile.length)).array();
    Path jpeg =
        write(
            "b.jpeg",
            Wavs.join(
                Arrays.copyOf(plain, 20),
                marker,
                Wavs.bytes("ICC_PROFILE\0\1\1"),
                profile,
                Arrays.copyOfRange(plain, 20, plain.length)));
    for (Path file : List.of(jpeg, save("b.tiff", tagged, 200, 60, 40, 200, 60, 40))) {
      assertThat(Arrays.copyOf(row(ImageFiles.read(file)), 3))
          .containsExactly(new float[] {200 / 255f, 60 / 255f, 40 / 255f}, within(0.01f));
    }
  }

  @Test
  void aSixteenBitTiffMayHaveAPredictorAndAnOrientation() throws IOException {
    var strip = new ByteArrayOutputStream();
    try (var deflated = new DeflaterOutputStream(strip)) {
      deflated.write(Wavs.shorts(1000, 300));
    }
    int[][] tags = {
      {256, 2},
      {257, 1},
      {258, 16},
      {259, 8},
      {262, 1},
      {273, 134},
      {274, 2},
      {278, 1},
      {279, strip.size()},
      {317, 2}
    };
    ByteBuffer header = Wavs.little(134).put(Wavs.bytes("II*\0\010\0\0\0\012\0"));
    for (int[] tag : tags) {
      header.putChar((char) tag[0]).putChar((char) 3).putInt(1).putInt(tag[1]);
    }
    assertThat(
            row(
                ImageFiles.read(
                    write("a.tif", Wavs.join(Wavs.bytes(header), strip.toByteArray())))))
        .containsExactly(1300 / 65535f, 1000 / 65535f);
  }

  @Test
  void valuesThatDifferAreNeverOneLabel() throws IOException {
    Path both = save("a.png", pair(BufferedImage.TYPE_USHORT_GRAY), 1, 257);
    assertRefused(() -> ImageFiles.readMask(both), "1 and 257", "#010101");
    assertThat(colours(ImageFiles.readMask(both, Set.of("257"))))
        .containsExactly(0x010101, Mask.UNLABELLED);
    for (int value : new int[] {1, 257}) {
      save("images/" + value + ".png", pair(BufferedImage.TYPE_BYTE_GRAY), 0, 0);
      save("masks/" + value + ".png", pair(BufferedImage.TYPE_USHORT_GRAY), 0, value);
    }
    assertRefused(() -> ImageFiles.masked(folder), "257.png", "1 and 257");
  }

  @Test
  void aNumberOrAColourCanBeIgnored() throws IOException {
    byte[] reds = new byte[256];
    reds[1] = -128;
    var palette = new IndexColorModel(8, 256, reds, new byte[256], new byte[256]);
    Path indexed =
        save("a.png", new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_INDEXED, palette), 0, 1, 255);
    assertRefused(() -> ImageFiles.readMask(indexed), "0 and 255", "ignore");
    assertThat(colours(ImageFiles.readMask(indexed, Set.of("255", "#800000"))))
        .containsExactly(0, Mask.UNLABELLED, Mask.UNLABELLED);
    Path colour = save("b.png", pair(BufferedImage.TYPE_3BYTE_BGR), 0, 0, 255, 255, 255, 255);
    assertThat(colours(ImageFiles.readMask(colour, Set.of("255"))))
        .containsExactly(0xff, Mask.UNLABELLED);
  }
}
