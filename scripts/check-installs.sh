#!/usr/bin/env bash
# Installs the committed project outside the checkout, from a packed tarball and from a git URL, and plays each copy.
# Then it uses the library from a project of its own, with the types that the tarball holds.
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

mkdir "$scratch/project"
cd "$scratch/project"
echo '{ "private": true }' >package.json
npm install --silent "$scratch/$tarball"
listing() { sed -n '/^```'"$1"'$/,/^```$/{/^```/!p;}' "$root/docs/bots.md"; }
listing ts >bot.mts
cat >types.mts <<'END'
import { load, start } from "undercroft";
const game = load(start("maze").save());
export const gold: number = game.name === "maze" ? game.view.gold : 0;
// If the types were lost, everything would be `any`, and these expected errors would not occur.
// @ts-expect-error
start("dungeon").view.walls;
// @ts-expect-error
start("maze").view.hero;
// @ts-expect-error
start("story").view.map;
END
"$root/node_modules/.bin/tsc" --strict --module nodenext --target es2022 bot.mts types.mts
node types.mjs
node bot.mjs | grep -q ' on level '
echo "import: type-checks and plays"

listing python >bot.py
PATH="$scratch/packed/bin:$PATH" python3 bot.py | grep -q '^won '
echo "Python over --json: plays"
