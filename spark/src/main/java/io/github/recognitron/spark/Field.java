package io.github.recognitron.spark;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** A column that a user named: in any letter case, and with dots to reach into a struct. */
record Field(String name, Column column, StructField definition) {
  private static final Pattern STEP = Pattern.compile("`((?:[^`]|``)++)`|[^.]++");

  /** Finds a column. One whose own name has dots needs no backquotes. */
  static Field of(StructType schema, String name) {
    List<String> steps = matching(schema, name).isEmpty() ? steps(name) : List.of(name);
    Require.that(!steps.isEmpty(), "'%s' is not the name of a column", name);
    StructField field = only(schema, steps.get(0), name);
    Column column = functions.col("`" + field.name().replace("`", "``") + "`");
    for (String step : steps.subList(1, steps.size())) {
      field =
          only(
              field.dataType() instanceof StructType struct ? struct : new StructType(),
              step,
              name);
      column = column.getField(field.name());
    }
    return new Field(name, column, field);
  }

  private static List<String> steps(String name) {
    List<String> steps = new ArrayList<>();
    for (Matcher step = STEP.matcher(name); step.find(); ) {
      steps.add(step.group(1) == null ? step.group() : step.group(1).replace("``", "`"));
    }
    return steps;
  }

  private static StructField only(StructType schema, String step, String name) {
    List<StructField> found = matching(schema, step);
    Require.that(
        found.size() == 1,
        "there is %s column '%s' among %s",
        found.isEmpty() ? "no" : "more than one",
        name,
        Arrays.toString(schema.fieldNames()));
    return found.get(0);
  }

  private static List<StructField> matching(StructType schema, String name) {
    List<StructField> alike =
        Arrays.stream(schema.fields())
            .filter(field -> field.name().equalsIgnoreCase(name))
            .toList();
    List<StructField> exact = alike.stream().filter(field -> field.name().equals(name)).toList();
    return exact.isEmpty() ? alike : exact;
  }

  DataType type() {
    return definition.dataType();
  }

  /** Fails unless the column's type passes the test. */
  void check(Predicate<DataType> test, String wanted) {
    Require.that(
        test.test(type()), "column '%s' must hold %s, not %s", name, wanted, type().simpleString());
  }
}
