package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Reads strings of symbols or short texts, which may be empty, from a table, a list or FASTA. */
public final class StringFiles {
  private StringFiles() {}

  /**
   * Reads a table with the columns {@code label} and {@code string}, in any order, or a folder with
   * a subfolder for each label. There, each FASTA record is an example, and any other file is one.
   */
  public static List<Example<String>> labelled(Path source) throws IOException {
    return Files.isDirectory(source) ? folder(source) : table(source);
  }

  private static List<Example<String>> folder(Path folder) throws IOException {
    List<Example<String>> examples = new ArrayList<>();
    for (Example<Path> file : Folders.labelled(folder)) {
      Inputs.checkCancelled();
      String text = read(file.input());
      List<Fasta> records =
          Fasta.isNamed(file.input()) ? Fasta.parse(file.input(), text) : List.of();
      if (records.isEmpty()) {
        examples.add(file.withInput(Names.composed(Names.strip(text))));
      }
      for (Fasta record : records) {
        examples.add(
            new Example<>(record.sequence(), file.label(), file.name() + ":" + record.id()));
      }
    }
    return List.copyOf(examples);
  }

  private static List<Example<String>> table(Path file) throws IOException {
    String text = read(file);
    if (!Fasta.parse(file, text).isEmpty()) {
      throw Faults.problem(
          file,
          "FASTA gives no labels; put each label's files in a subfolder, and name the folder above");
    }
    List<Row> rows = StringRows.of(file, text);
    Optional<StringColumns> columns =
        StringColumns.headed(rows).filter(found -> found.label() >= 0);
    if (columns.isEmpty()) {
      throw Faults.problem(
          file, "expected a header with the columns 'label' and 'string' (or 'text')");
    }
    return Item.examples(items(file, rows, columns.get()));
  }

  /**
   * Reads an item for each row of a table with a {@code string} column or with no header, or for
   * each record of FASTA, which is named {@code FILE:ID}.
   *
   * @param labelled whether a table with no header has a label before each string
   */
  public static List<Item<String>> items(Path file, boolean labelled) throws IOException {
    String text = read(file);
    List<Fasta> records = Fasta.parse(file, text);
    if (!records.isEmpty()) {
      return records.stream().map(r -> Item.of(file + ":" + r.id(), r.sequence(), "")).toList();
    }
    List<Row> rows = StringRows.of(file, text);
    Optional<StringColumns> headed = StringColumns.headed(rows);
    List<Item<String>> items = items(file, rows, headed.orElse(StringColumns.bare(labelled)));
    if (headed.isPresent() || !labelled || !StringColumns.startsWithNames(rows)) {
      return items;
    }
    String top = items.get(0).name();
    IOException doubt =
        Faults.problem(
            top, "this looks like a header; call the columns 'label' and 'string', or remove it");
    return Lists.joined(List.of(List.of(Item.failed(top, doubt)), items.subList(1, items.size())));
  }

  /** Returns whether a file's extension says that it holds many strings: CSV, TSV or FASTA. */
  public static boolean holdsMany(Path file) {
    return Folders.extension(file).matches("[ct]sv") || Fasta.isNamed(file);
  }

  private static String read(Path file) throws IOException {
    if (Folders.extension(file).matches("fastq|fq")) {
      throw Faults.problem(file, "FASTQ is not read; convert it to FASTA");
    }
    return TextFiles.read(file);
  }

  private static List<Item<String>> items(Path file, List<Row> rows, StringColumns columns)
      throws IOException {
    String names = Faults.quote(columns.names());
    if (columns.string() < 0) {
      throw Faults.problem(file, "call one of its columns 'string' or 'text'; it has " + names);
    }
    int width = columns.names().size();
    Iterator<Row> data = rows.listIterator(columns.firstRow());
    return new Batch(file)
        .read(
            () -> data.hasNext() ? data.next() : null,
            row -> {
              if (row.cells().size() < width || row.extent() > width) {
                throw Faults.problem(
                    Faults.line(file, row.line()),
                    "expected the cells " + names + ", but found " + Faults.quote(row.cells()));
              }
              return Item.of(
                  file,
                  row,
                  Names.composed(row.cell(columns.string())),
                  Table.label(row, columns.label()));
            });
  }
}
