#!/bin/sh
# Backs up the games of a running Compose service into a file on this computer.
set -eu
if [ $# -ne 2 ] || [ -d "$2" ]; then
  echo "usage: $0 <service> <file>" >&2
  exit 2
fi
service=$1
file=$2

# Only its owner can read what mktemp makes. An earlier backup stays until this one is whole.
partial=$(mktemp "$file.XXXXXX")
trap 'rm -f "$partial"' EXIT
trap 'exit 1' HUP INT TERM

docker compose exec -T "$service" sh -euc '
  folder=$(mktemp -d)
  trap "rm -rf \"$folder\"" EXIT
  virus-lab backup "$folder/games.sqlite" >/dev/null
  cat "$folder/games.sqlite"
' </dev/null >"$partial"

mv "$partial" "$file"
echo "Backed up to $file"
