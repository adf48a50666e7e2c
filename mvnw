#!/bin/sh
# Runs Maven 3.9, which Tycho needs. The system Maven fetches it once into .tools/.
set -eu
version=3.9.16
root=$(cd "$(dirname "$0")" && pwd)
home=$root/.tools/apache-maven-$version
# Java decodes file names with the locale's charset.
[ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8
if [ ! -x "$home/bin/mvn" ]; then
  if ! command -v mvn >/dev/null; then
    echo 'Building needs Maven and a JDK, 17 or newer. ビルドには Maven と JDK 17 以降が必要です。' >&2
    echo '  Debian, Ubuntu: sudo apt install maven default-jdk' >&2
    exit 1
  fi
  # Start outside the project, or the old Maven loads Tycho from .mvn/extensions.xml.
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:unpack \
    -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory="$root/.tools")
  rm -rf "$scratch"
fi
export OPT_OUT_TRACKING=true
exec "$home/bin/mvn" "$@"
