#!/usr/bin/env bash
# Runs a fuzz target, from the tests' own inputs. Usage: run.sh PROGRAM SECONDS [libFuzzer's arguments]
# What it finds lies beside the program.
set -euo pipefail
data=$(dirname "$0")/../data
seeds=$(mktemp -d)
trap 'rm -rf "$seeds"' EXIT

# Each program of the tests with its query, and each goal as a program of its own.
for file in "$data"/prolog/*.pl; do
  { cat "$file" && echo '?- go(X).'; } >"$seeds/${file##*/}"
done
sed -n 's/^goal/?- /p' "$data/builtin_goals.pl" | split -l 1 - "$seeds/goal"
sed -n 's/^goal/:- use_module(library(clpfd)). ?- /p' "$data/constraint_goals.pl" | split -l 1 - "$seeds/constraint"
head -n 16 "$data/bfs-4.trace" >"$seeds/trace"
echo '[] [3] (2, -1, -1, -1) [(0,1), (2,3)]' >"$seeds/lists"

"$1" -max_total_time="$2" -max_len=1000 -timeout=30 -artifact_prefix="$1-" "${@:3}" "$seeds"
