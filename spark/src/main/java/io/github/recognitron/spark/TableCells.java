package io.github.recognitron.spark;

import io.github.recognitron.core.table.TableRow;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads a struct as a {@link TableRow}, which the vectors kind takes besides numbers. */
final class TableCells {
  private static final Set<DataType> FLAGS_AND_TIMES =
      Set.of(
          DataTypes.BooleanType,
          DataTypes.DateType,
          DataTypes.TimestampType,
          DataTypes.TimestampNTZType);

  private TableCells() {}

  static boolean holdsRows(DataType type) {
    return type instanceof StructType struct
        ? Arrays.stream(struct.fields()).map(StructField::dataType).allMatch(TableCells::isCell)
        : Cells.holdsNumbers(type);
  }

  private static boolean isCell(DataType type) {
    return type instanceof NumericType
        || type instanceof StringType
        || FLAGS_AND_TIMES.contains(type);
  }

  static TableRow read(Row struct) {
    List<@Nullable Object> cells = new ArrayList<>();
    for (int k = 0; k < struct.size(); k++) {
      Object field = struct.get(k);
      if (field instanceof java.sql.Date date) {
        cells.add(date.toLocalDate());
      } else {
        cells.add(field instanceof Timestamp time ? time.toInstant() : field);
      }
    }
    return TableRow.of(List.of(struct.schema().fieldNames()), cells);
  }
}
