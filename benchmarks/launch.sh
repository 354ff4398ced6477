# shellcheck shell=bash
# What `run` and `accuracy` share.

home=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the calling script's opening comment, and exits with the given status.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
  exit "$1"
}

# Builds if a source has changed, then runs java with these arguments.
launch() {
  local target=$home/benchmarks/target/launcher
  if [[ ! -f $target/built ||
    -n $(find "$home"/pom.xml "$home"/*/pom.xml "$home"/*/src/main -newer "$target/built" -print -quit) ]]; then
    echo "building..." >&2
    mkdir -p "$target"
    touch "$target/begun"
    (cd "$home" && mvn --batch-mode --quiet -Plauncher -Dquick -Dmaven.test.skip -pl benchmarks -am package >&2)
    mv "$target/begun" "$target/built"
  fi
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" --add-modules=jdk.incubator.vector -XX:+UseParallelGC \
    -cp "$target/classes:$(<"$target/classpath")" "$@"
}
