import { isLowOnHealth } from "../../games/dungeon/activities/activity.ts";
import { reactionTo, TRIGGER } from "../../games/dungeon/content/feature-model.ts";
import { nearestFrontier } from "../../games/dungeon/landmarks.ts";
import { RANGED_SLOT, slotsFor } from "../../games/dungeon/rules/slots.ts";
import { holdsFlame } from "../../games/dungeon/rules/stats.ts";
import { hasTerrain, terrainAt } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { featuresInSight } from "../../games/dungeon/words/features.ts";
import { safeSteps } from "../../games/dungeon/words/surroundings.ts";

/** Something worth doing now: the actions that would do it, by id, and a word or two for it. */
export type Suggestion = readonly [ids: readonly string[], words: string];

/** What is worth doing now, the most urgent first. A terminal names the keys, and a page highlights the buttons. */
export function suggestions(view: DungeonView): Suggestion[] {
  const isOnStairs = terrainAt(view.tiles, view.hero.cell).stairs === "down";
  const fighting = view.monsters.some(({ threat }) => threat);
  const inSight = view.monsters.some(({ ally }) => !ally);
  const features = featuresInSight(view);
  const reactsTo = (trigger: string): boolean => features.some(({ kind }) => reactionTo(kind, trigger)?.length);
  const { lightOut } = view.loadout;
  const safe = safeSteps(view);
  const [top] = view.underfoot;
  const hasShot = view.inventory.some((item) => item && view.kindOf(item).type === "ammunition");
  const all: [unknown, ...Suggestion][] = [
    [view.overlay, ["show-terrain"], "normal map"],
    [view.underfoot.some((item) => slotsFor(view.kindOf(item).type).length > 0), ["wear"], "wear"],
    [top, ["pickup"], top?.offered ? "choose" : top?.price === undefined ? "pick up" : "buy"],
    [isOnStairs, ["down"], "go down"],
    [safe?.length, safe ?? [], "step clear"],
    [inSight && !safe && !isLowOnHealth(view.hero), ["fight"], "fight"],
    [inSight && view.equipment[RANGED_SLOT] && hasShot, ["fire"], "fire"],
    [reactsTo(TRIGGER.flame) && !lightOut && holdsFlame(view.content, view.loadout), ["light"], "douse"],
    [lightOut && !reactsTo(TRIGGER.flame), ["light"], "light"],
    [inSight && (reactsTo(TRIGGER.blow) || reactsTo(TRIGGER.fire)), ["throw"], "throw"],
    [inSight || features.length > 0, ["look"], "look"],
    [fighting, ["use"], "use"],
    [!fighting && nearestFrontier(view, view.hero.cell) !== undefined, ["explore"], "explore"],
    [!fighting && view.hero.mendable > 0, ["rest"], "rest"],
    [!fighting && !isOnStairs && hasTerrain(view.tiles, "stairs-down"), ["down"], "stairs"],
    [true, ["inventory"], "pack"],
  ];
  return all.flatMap(([applies, ids, words]) => (applies ? [[ids, words] as const] : []));
}
