// The solver follows only stories of rooms, plain things and actions. It calls any other undecided.
import { type Effects, isNever, PLAYER, stateFlag, testsIn } from "../content/logic.ts";
import { effectListsOf, type Story } from "../content/model.ts";
import type { World } from "../rules/world.ts";
import type { Change } from "./changes.ts";

const answers = new WeakMap<Story, boolean>();

export function isBasic(story: Story): boolean {
  if (!answers.has(story)) answers.set(story, usesOnlyBasics(story));
  return answers.get(story)!;
}

function usesOnlyBasics(story: Story): boolean {
  const rooms = [...story.rooms.values()];
  const exits = rooms.flatMap((room) => room.exits);
  const actions = [...story.allActions.values()];
  const tests = [...exits, ...actions].flatMap(({ condition }) => testsIn(condition));
  const parts = [...tests, ...effectListsOf(story).flat()];
  return (
    story.rules.length + story.eachTurn.length === 0 &&
    story.carry === undefined &&
    rooms.every(({ dark }) => isNever(dark)) &&
    actions.every(({ owner }) => owner === undefined) &&
    exits.every(({ effects }) => effects.every(({ kind }) => kind === "say")) &&
    [...story.meters.values()].every(({ atMax }) => atMax === undefined) &&
    [...story.things.values()].every(
      (thing) => (thing.fixed ?? thing.holds ?? thing.open ?? thing.lit ?? thing.wearable) === undefined,
    ) &&
    parts.every(({ kind }) => /^(?:has|lies|flag|visited|in|atLeast|say|move|points|add|go|end)$/.test(kind)) &&
    parts.every((part) => !("place" in part) || !part.place?.includes(" "))
  );
}

export function isSpent(world: World, action: string): boolean {
  return world.flags[stateFlag("done", action)] === true;
}

export function changesOf(effects: Effects): Change[] {
  return effects.flatMap((effect): Change[] => {
    if (effect.kind === "flag") return [{ kind: effect.value ? "set" : "clear", id: effect.id }];
    if (effect.kind === "add") return [effect];
    if (effect.kind === "go" || effect.kind === "end") return [{ kind: effect.kind, id: effect.id }];
    if (effect.kind !== "move") return [];
    const { id, place } = effect;
    return [
      place === null ? { kind: "remove", id } : place === PLAYER ? { kind: "give", id } : { kind: "place", id, place },
    ];
  });
}
