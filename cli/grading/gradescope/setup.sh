#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image. It builds the judge from its source.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -y -qq --no-install-recommends \
  python3 g++ cmake make libcli11-dev nlohmann-json3-dev libzip-dev

mkdir judge
tar -xzf judge.tar.gz -C judge
cmake -S judge --preset release -DQUEENS_BUILD_TESTS=OFF -DQUEENS_USE_HIGHWAY=OFF
cmake --build judge/build/release --parallel 2 --target queens_cli
cp judge/build/release/queens queens
rm -r judge
