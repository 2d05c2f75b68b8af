// How a run ended.
import { capitalise, counted, definite, indefinite, listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import type { DungeonView } from "../view.ts";
import { mightHaveHelped } from "./hero.ts";
import { itemLabel } from "./items.ts";

export const MOST_UNUSED_ITEMS = 4;

export function endingSentence(view: DungeonView): string {
  const { name } = view.plan;
  const where = `on level ${view.depth}${name && `, ${name}`}, after ${counted(view.run.turn, "turn")}`;
  const { endedBy, ending } = view;
  if (view.run.status === "won") return endedBy ? `You killed ${definite(endedBy)} ${where}.` : `You won ${where}.`;
  return `You were killed by ${indefinite(endedBy!)} ${where}.${ending ? ` ${ending}` : ""}`;
}

export function killSummary(view: DungeonView): string {
  const { kills, hero, run, loadout } = view;
  const slain = sum(kills.map(({ count }) => count));
  const named = kills.filter(({ kind }) => kind.proper).map(({ kind }) => definite(kind));
  const among = named.length > 0 ? `, among them ${listed(named)}` : "";
  const relics = listed(loadout.relics.map((item) => definite(view.kindOf(item))));
  return `${relics && `You bore ${relics}.\n`}You killed ${slain === 0 ? "nothing" : counted(slain, "monster")}${among}.\n${hero.gold} gold. Seed ${run.seed}${run.assisted ? ", assisted" : ""}.`;
}

/** All that the victory or death screen says. */
export function endingMessages(view: DungeonView): Message[] {
  const unused = view.run.status === "won" ? [] : mightHaveHelped(view).slice(0, MOST_UNUSED_ITEMS);
  return [
    say(endingSentence(view), "heading"),
    say(killSummary(view)),
    ...(unused.length > 0 ? [say("In your pack, and unused:")] : []),
    ...unused.map((item) => say(`${capitalise(itemLabel(view, item))}.`)),
  ];
}
