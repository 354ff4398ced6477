package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Example;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FoldersTest extends Scratch {
  @Test
  void listsInOrderAndSkipsStrays() throws IOException {
    for (String name : List.of("yes/b.WAV", "yes/ann/a.wav", "no/z.wav")) {
      write(name, Wavs.mono(8000, 1));
    }
    for (String name :
        List.of(
            "README.md",
            "yes/.DS_Store",
            "yes/._b.WAV",
            "no/Thumbs.db",
            "__MACOSX/no/z.wav",
            ".git/x",
            "no/z.wav~")) {
      write(name, "stray");
    }
    assertThat(Folders.labelled(folder))
        .extracting(example -> example.label() + " " + example.name())
        .containsExactly("no no/z.wav", "yes yes/ann/a.wav", "yes yes/b.WAV");
    write("no/notes.txt", "not audio");
    assertThat(AudioFiles.labelled(folder)).hasSize(3);
    Path odd = write("maybe/a.dss", "a dictation");
    assertRefused(() -> AudioFiles.labelled(folder), "maybe", "'a.dss'", ".wav");
    Files.move(odd, odd.resolveSibling("a.webm"));
    assertRefused(() -> AudioFiles.labelled(folder), "a.webm");
    Files.delete(odd.resolveSibling("a.webm"));
    write("no/y.mp3", "ID3 and so on");
    assertRefused(() -> AudioFiles.labelled(folder), "y.mp3", "MP3");
    assertRefused(() -> AudioFiles.labelled(folder.resolve("no")), "subfolder for each label");
  }

  @Test
  void namesInAnyScriptSurviveAnyLocale() throws IOException {
    for (String escaped : List.of("%D0%B4%D0%B0", "%E7%8C%AB", "e%CC%81")) {
      Path label = Files.createDirectory(Path.of(URI.create(folder.toUri() + escaped)));
      Files.writeString(label.resolve("a.txt"), "a");
    }
    assertThat(Folders.labelled(folder))
        .extracting(Example::name)
        .containsExactly("é/a.txt", "да/a.txt", "猫/a.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void loopsAndDeepNestingAreRefused() throws IOException {
    write("deep/" + "a/".repeat(Folders.DEEPEST) + "x", "");
    assertRefused(() -> Folders.files(folder.resolve("deep"), Set.of()), "nested");
    Path loop = Files.createDirectory(folder.resolve("loop"));
    Files.createSymbolicLink(loop.resolve("back"), loop);
    assertRefused(() -> Folders.files(loop, Set.of()), "leads back");
  }

  @Test
  void anInterruptCancelsReading() throws IOException {
    write("a/x.txt", "");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Folders.labelled(folder)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void textLosesItsByteOrderMark(String charset) throws IOException {
    Path file = write("a.txt", "\ufeffé猫\r\n", Charset.forName(charset));
    assertThat(TextFiles.read(file)).isEqualTo("é猫\r\n");
  }

  @Test
  void whatIsNotUnicodeTextIsRefused() {
    assertRefused(
        () -> TextFiles.read(write("a.txt", "café au lait", ISO_8859_1)), "a.txt", "UTF-8");
    assertRefused(() -> TextFiles.read(write("a.csv", "PK\3\4\0\0")), ".xlsx");
    assertRefused(() -> TextFiles.read(write("a.txt", "x".repeat(1 << 21)), 1 << 20), "1 MiB");
  }
}
