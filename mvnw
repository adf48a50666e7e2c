#!/bin/sh
# Runs Maven 3.9, which Tycho needs. The system Maven fetches it once into .tools/.
set -eu
version=3.9.16
root=$(cd "$(dirname "$0")" && pwd)
home=$root/.tools/apache-maven-$version
if [ ! -x "$home/bin/mvn" ]; then
  # Start outside the project, or the old Maven loads Tycho from .mvn/extensions.xml.
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:unpack \
    -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory="$root/.tools")
  rm -rf "$scratch"
fi
export OPT_OUT_TRACKING=true
exec "$home/bin/mvn" "$@"
