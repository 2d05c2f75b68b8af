#!/usr/bin/env bash
# Installs the committed project outside the checkout, from a packed tarball and from a git URL, and plays each copy.
set -euo pipefail
root=$(git rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export UNDERCROFT_HOME="$scratch/home"

plays() {
  (cd "$scratch" && echo wait | "$1" dungeon --seed 1 --json | tail -n 1 | grep -q '^{"turn":1,"status":"playing"')
  echo "$2: plays"
}

tarball=$(cd "$root" && npm pack --silent --pack-destination "$scratch" | tail -n 1)
cd "$scratch"
npm install --silent --global --prefix "$scratch/packed" "$scratch/$tarball"
plays "$scratch/packed/bin/undercroft" "npm pack"

npm install --silent --global --prefix "$scratch/cloned" "git+file://$root"
plays "$scratch/cloned/bin/undercroft" "npm install -g git+URL"
