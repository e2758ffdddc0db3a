#!/usr/bin/env bash
# Fills a folder with this checkout's site, and a subfolder with that of each GitHub release vX.Y.Z.
# A release is built only once and then kept as its asset, so its bytes never change.
# An immutable release takes no more assets, so without one it is built from its tag each time.
set -euo pipefail
cd "$(dirname "$0")/.."
pages=${1:?name the folder to fill}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

./dev build
mkdir -p "$pages"
cp -R dist/. "$pages"

tags=$(gh release list --exclude-drafts --limit 1000 --json tagName --jq '.[].tagName')
for tag in $tags; do
  [[ $tag =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]] || continue
  asset=queens-lab-site-${tag#v}.tar.gz
  assets=$(gh release view "$tag" --json assets --jq '.assets[].name')
  if grep -qxF "$asset" <<<"$assets"; then
    gh release download "$tag" --pattern "$asset" --dir "$work"
  else
    mkdir "$work/$tag"
    git archive "$tag" | tar -x -C "$work/$tag"
    "$work/$tag/dev" build
    tar -czf "$work/$asset" -C "$work/$tag/dist" .
    gh release upload "$tag" "$work/$asset" ||
      echo "::warning::$tag did not take $asset, so the next run builds it again. See docs/instructors/embedding.md."
  fi
  mkdir -p "$pages/${tag#v}"
  tar -xzf "$work/$asset" -C "$pages/${tag#v}"
done
