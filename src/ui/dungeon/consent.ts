import { isSolid, reactionTo, TRIGGER } from "../../games/dungeon/content/feature-model.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { effectWords } from "../../games/dungeon/words/effects.ts";
import { cellBeside } from "../../games/dungeon/words/terrain.ts";
import { definite } from "../../kit/english.ts";
import { directionNamed } from "../../kit/grid.ts";

interface Consent {
  readonly title: string;
  readonly text: string;
  /** What is sent if the player says yes. */
  readonly command: string;
}

/** What to ask before a step that would do the hero harm, or break something that may. */
export function questionBefore(view: DungeonView, command: string): Consent | undefined {
  const direction = directionNamed(command);
  if (!direction) return undefined;
  const cell = cellBeside(view, direction);
  const harm = view.harmOfStep(cell);
  if (harm)
    return {
      title: "Step into harm?",
      text: `That would take you into ${definite(harm)}.`,
      command: `${command} anyway`,
    };
  const solid = view.featuresAt(cell).find((kind) => isSolid(kind) && reactionTo(kind, TRIGGER.blow)!.length > 0);
  if (!solid || view.monsters.some((monster) => monster.cell === cell)) return undefined;
  const outcome = effectWords(view.content, reactionTo(solid, TRIGGER.blow)!, { source: "whoever is there" });
  return {
    title: `Break ${definite(solid)}?`,
    text: `When it breaks, it ${outcome || "is gone"}.`,
    command: `dig ${command}`,
  };
}
