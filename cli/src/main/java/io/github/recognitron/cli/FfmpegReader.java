package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import javax.sound.sampled.spi.AudioFileReader;

/**
 * The Java Sound provider through which the command line decodes compressed audio, where ffmpeg is
 * on the path. It takes local files only.
 */
public final class FfmpegReader extends AudioFileReader {
  /** Containers that hold their own sound. A playlist would have ffmpeg open what it names. */
  private static final String CONTAINERS =
      "aac,aiff,amr,ape,asf,au,caf,flac,gsm,matroska,mov,mp3,nistsphere,ogg,w64,wav,wv";

  private static final int LONGEST_COMPLAINT = 2000;

  /** For Java Sound's service loader. */
  public FfmpegReader() {}

  @Override
  public AudioInputStream getAudioInputStream(File file)
      throws UnsupportedAudioFileException, IOException {
    List<String> command = new ArrayList<>(List.of("ffmpeg", "-nostdin", "-v", "error"));
    command.addAll(List.of("-protocol_whitelist", "file", "-format_whitelist", CONTAINERS));
    command.addAll(List.of("-i", "file:" + file.getAbsolutePath(), "-xerror", "-map", "0:a:0"));
    command.addAll(List.of("-map_metadata", "-1", "-c:a", "pcm_f32be", "-f", "au", "pipe:1"));
    Process process;
    try {
      process = new ProcessBuilder(command).start();
    } catch (IOException notInstalled) {
      throw unsupported();
    }
    InputStream sound = new BufferedInputStream(new Decoding(process, file));
    try {
      // A failure is met here, where no other provider can hide it.
      sound.mark(1);
      sound.read();
      sound.reset();
      return AudioSystem.getAudioInputStream(sound);
    } catch (IOException | UnsupportedAudioFileException e) {
      sound.close();
      throw e;
    }
  }

  @Override
  public AudioInputStream getAudioInputStream(InputStream in) throws UnsupportedAudioFileException {
    throw unsupported();
  }

  @Override
  public AudioInputStream getAudioInputStream(URL url) throws UnsupportedAudioFileException {
    throw unsupported();
  }

  @Override
  public AudioFileFormat getAudioFileFormat(File file) throws UnsupportedAudioFileException {
    throw unsupported();
  }

  @Override
  public AudioFileFormat getAudioFileFormat(InputStream in) throws UnsupportedAudioFileException {
    throw unsupported();
  }

  @Override
  public AudioFileFormat getAudioFileFormat(URL url) throws UnsupportedAudioFileException {
    throw unsupported();
  }

  private static UnsupportedAudioFileException unsupported() {
    return new UnsupportedAudioFileException("this takes a local file, and ffmpeg on the path");
  }

  /** What ffmpeg writes. If it fails, that ends in an error, not in a shorter recording. */
  private static final class Decoding extends FilterInputStream {
    private final Process process;
    private final File file;
    private final FutureTask<String> complaint;
    private boolean started;

    Decoding(Process process, File file) {
      super(process.getInputStream());
      this.process = process;
      this.file = file;
      complaint = new FutureTask<>(this::firstComplaint);
      Thread listener = new Thread(complaint, "ffmpeg messages");
      listener.setDaemon(true);
      listener.start();
    }

    private String firstComplaint() throws IOException {
      try (InputStream messages = process.getErrorStream()) {
        String text = new String(messages.readNBytes(LONGEST_COMPLAINT), UTF_8);
        messages.transferTo(OutputStream.nullOutputStream());
        return text.lines().findFirst().orElse("").replaceAll("^\\[.*?] |^file:.*: |\\p{Cc}", "");
      }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      try {
        if (count < 0 && process.waitFor() != 0) {
          String place = started ? file + ": it is damaged: " : "";
          throw new IOException(place + "ffmpeg says '" + complaint.get() + "'");
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("the decoding was cancelled");
      } catch (ExecutionException e) {
        throw new IOException(file + ": ffmpeg failed", e);
      }
      started = true;
      return count;
    }

    @Override
    public void close() {
      process.destroy();
    }
  }
}
