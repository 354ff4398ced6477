package io.github.recognitron.io;

import java.util.List;

/** Knows common kinds of file by their first bytes, so that a refusal can name what it met. */
final class Signatures {
  /** The bytes needed to tell the kinds apart. */
  static final int LENGTH = 12;

  private static final List<Signature> KNOWN =
      List.of(
          new Signature(0, "fLaC", "FLAC audio"),
          new Signature(0, "OggS", "Ogg audio"),
          new Signature(0, "ID3", "MP3 or other compressed audio"),
          new Signature(0, "\377\373", "MP3 audio"),
          new Signature(0, "\377\363", "MP3 audio"),
          new Signature(0, "\377\343", "MP3 audio"),
          new Signature(0, "\377\361", "AAC audio"),
          new Signature(4, "ftyphei", "a HEIC image"),
          new Signature(4, "ftypavif", "an AVIF image"),
          new Signature(4, "ftyp", "MP4 or M4A media"),
          new Signature(0, "\032E\337\243", "WebM or Matroska media"),
          new Signature(0, "0&\262u", "Windows Media"),
          new Signature(0, "caff\0", "Core Audio (CAF)"),
          new Signature(0, "#!AMR", "AMR audio"),
          new Signature(0, "riff.\221", "Wave64 audio"),
          new Signature(0, "MThd", "a MIDI score"),
          new Signature(8, "WAVE", "WAV audio"),
          new Signature(8, "WEBP", "a WebP image"),
          new Signature(0, "\211PNG", "a PNG image"),
          new Signature(0, "\377\330\377", "a JPEG image"),
          new Signature(0, "%PDF-", "a PDF document"),
          new Signature(0, "PK\003\004", "a ZIP archive, such as an .xlsx or .ods workbook"),
          new Signature(0, "\320\317\021\340", "an Office document, such as an .xls workbook"),
          new Signature(0, "\037\213", "a gzip archive"),
          new Signature(0, "PAR1\025", "a Parquet table"),
          new Signature(0, "ooBinaryFile", "a binary Praat file"));

  private Signatures() {}

  /** Says what a file with this start is, given that it is not what was {@code wanted}. */
  static String mismatch(String start, String wanted) {
    if (start.isEmpty()) {
      return "it is empty";
    }
    for (Signature known : KNOWN) {
      if (start.startsWith(known.bytes, known.offset)) {
        return "this is " + known.kind + ", not " + wanted;
      }
    }
    return "this is not " + wanted;
  }

  private record Signature(int offset, String bytes, String kind) {}
}
