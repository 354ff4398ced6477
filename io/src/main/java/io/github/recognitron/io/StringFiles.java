package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Reads strings of symbols or short texts, which may be empty, from a table, a list or FASTA. */
public final class StringFiles {
  private StringFiles() {}

  /** Reads a table with the columns {@code label} and {@code string}, in any order. */
  public static List<Example<String>> labelled(Path file) throws IOException {
    String text = read(file);
    if (!Fasta.parse(file, text).isEmpty()) {
      throw Faults.problem(
          file, "FASTA gives no labels; use a table with the columns 'label' and 'string'");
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
    return items(file, rows, StringColumns.headed(rows).orElse(StringColumns.bare(labelled)));
  }

  /** Returns whether a file's extension says that it is a table. */
  public static boolean isTable(Path file) {
    return Folders.extension(file).matches("[ct]sv");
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
            (name, row) -> {
              if (row.cells().size() < width || row.extent() > width) {
                throw Faults.problem(
                    name,
                    "expected the cells " + names + ", but found " + Faults.quote(row.cells()));
              }
              return Item.of(
                  name,
                  Names.composed(row.cell(columns.string())),
                  Table.label(row, columns.label()));
            });
  }
}
