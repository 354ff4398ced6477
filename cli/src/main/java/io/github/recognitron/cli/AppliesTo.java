package io.github.recognitron.cli;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the commands that take an option of a {@link Kind}, such as {@code "train"}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
@interface AppliesTo {
  String[] value();
}
